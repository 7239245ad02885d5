type Signal = "skipped" | "needless" | "answered" | "corrected" | "tapped";

interface Level {
  /** The shift in hundredths, so that its steps add up exactly. */
  points: number;
  /** How many times in a row the question was waved away. */
  run: number;
}

export type KindHabit = { kind: string } & Level & Record<Signal, number>;

const LOWEST = -15;
const HIGHEST = 60;
/** A lone skip may be chance and barely counts, so someone who mostly answers goes on being asked. */
const FIRST_RISES = [5, 15];
const LATER_RISE = 20;

const raise = ({ points, run }: Level): Level => ({
  points: Math.min(HIGHEST, Math.max(0, points) + (FIRST_RISES[run] ?? LATER_RISE)),
  run: run + 1,
});

/** The answer had to be put right, so a question would have helped. An offer that is ignored teaches nothing. */
const lower = ({ points }: Level): Level => ({
  points: points > 0 ? Math.max(0, points - 20) : Math.max(LOWEST, points - 5),
  run: 0,
});

const STEPS: Record<Signal, (level: Level) => Level> = {
  skipped: raise,
  needless: raise,
  answered: ({ points }) => ({ points: points > 0 ? Math.max(0, points - 5) : points, run: 0 }),
  corrected: lower,
  tapped: lower,
};

export const shiftOf = (habit: KindHabit | undefined) => (habit?.points ?? 0) / 100;

export function afterSignal(kinds: KindHabit[], kind: string, signal: Signal): KindHabit[] {
  const none = { kind, points: 0, run: 0, skipped: 0, needless: 0, answered: 0, corrected: 0, tapped: 0 };
  const habit = kinds.find((each) => each.kind === kind) ?? none;
  const changed = { ...habit, ...STEPS[signal](habit), [signal]: habit[signal] + 1 };
  return [...kinds.filter((each) => each !== habit), changed];
}
