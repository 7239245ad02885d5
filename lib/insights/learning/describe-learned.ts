import type { Learning } from "@/lib/protocol/insights";
import { effectOf } from "./favourites";
import { shiftOf } from "./kind-habits";
import type { Learned } from "./learned";

/** The most raised kind and the latest favourite come first. An option chosen only once is not yet a favourite. */
export function describeLearned({ kinds, favourites }: Learned): Learning {
  return {
    kinds: kinds
      .toSorted((a, b) => b.points - a.points || a.kind.localeCompare(b.kind))
      .map((habit) => {
        const { kind, skipped, needless, answered, corrected, tapped } = habit;
        return { kind, shift: shiftOf(habit), skipped, needless, answered, corrected, tapped };
      }),
    favourites: favourites.toReversed().flatMap((favourite) => {
      const { question, label, times } = favourite;
      const effect = effectOf(favourite);
      return effect ? [{ question, label, times, effect }] : [];
    }),
  };
}
