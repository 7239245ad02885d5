type Signal = "skipped" | "needless" | "answered" | "corrected";

/** `points` is the shift in hundredths, so that its steps add up exactly. */
export type KindHabit = { kind: string; points: number } & Record<Signal, number>;

const LOWEST = -15;
const HIGHEST = 60;

/** One skip may be chance and barely counts. Four in a row reach the top: 5, 20, 40, 60. */
const raise = (points: number) => (points <= 0 ? 5 : Math.min(HIGHEST, points + (points < 20 ? 15 : 20)));

const STEPS: Record<Signal, (points: number) => number> = {
  skipped: raise,
  needless: raise,
  answered: (points) => (points > 0 ? Math.max(0, points - 3) : points),
  corrected: (points) => (points > 0 ? Math.max(0, points - 20) : Math.max(LOWEST, points - 5)),
};

export const shiftOf = (habit: KindHabit | undefined) => (habit?.points ?? 0) / 100;

export function afterSignal(kinds: KindHabit[], kind: string, signal: Signal): KindHabit[] {
  const none = { kind, points: 0, skipped: 0, needless: 0, answered: 0, corrected: 0 };
  const habit = kinds.find((each) => each.kind === kind) ?? none;
  const changed = { ...habit, points: STEPS[signal](habit.points), [signal]: habit[signal] + 1 };
  return [...kinds.filter((each) => each !== habit), changed];
}
