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

export const parseLearned = (json: string | null): Learned =>
  json === null ? { kinds: [], favourites: [], seen: [] } : (JSON.parse(json) as Learned);
