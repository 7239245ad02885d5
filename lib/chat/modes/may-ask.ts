import type { TurnContext } from "../turn-context";

/** `withheld` means that it would ask, were this not the experiment's control arm. */
export async function mayAsk({ options, profile }: TurnContext): Promise<"yes" | "no" | "withheld"> {
  const { wantsQuestions, habits } = await profile();
  if (!options.interactive_mode || !wantsQuestions) return "no";
  return habits.arm === "control" ? "withheld" : "yes";
}
