import type { Stamp } from "../events/entry";
import type { Favourite } from "./favourites";
import type { KindHabit } from "./kind-habits";

/** All that is known of one person's habits. */
export interface Learned {
  kinds: KindHabit[];
  favourites: Favourite[];
  /** The last lesson taken from each of the latest servers, so that none is learned twice. */
  seen: Stamp[];
}

export function parseLearned(json: string | null): Learned {
  if (json === null) return { kinds: [], favourites: [], seen: [] };
  // The first release counted no taps.
  const stored = JSON.parse(json) as Omit<Learned, "kinds"> & { kinds: Omit<KindHabit, "tapped">[] };
  return { ...stored, kinds: stored.kinds.map((habit) => ({ tapped: 0, ...habit })) };
}
