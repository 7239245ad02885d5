import { assume } from "@/lib/clarification/assume";
import type { DetectInput, Detection } from "@/lib/clarification/gaps/detection";
import { labelsOf } from "@/lib/clarification/question-text";
import { wordQuestion } from "@/lib/clarification/word-question";
import type { Question } from "@/lib/protocol/question";
import type { ChatDeps } from "./chat-deps";
import type { Profile } from "./profile";

/** The detector's verdict for this person: with their notes, their facts, their setting and their favourite options. */
export async function detectGap(
  deps: Pick<ChatDeps, "detector">,
  profile: Profile,
  input: DetectInput,
): Promise<Detection> {
  const detection = await deps.detector.detect({
    ...input,
    notes: [
      ...(input.notes ?? []),
      profile.preferences.instructions,
      ...profile.notes.map(({ title, body }) => `${title}\n${body}`),
    ].filter(Boolean),
    facts: { ...input.facts, ...profile.facts },
    thresholdShift: profile.thresholdShift,
  });
  const favourite = detection.outcome === "ask" ? profile.habits.favourite(detection.question) : undefined;
  if (detection.outcome !== "ask" || !favourite) return detection;

  const { option } = favourite;
  const assumption = assume(option.label, labelsOf(detection.question), detection.locale);
  const gap = { ...detection, question: { ...detection.question, preselected: option.value }, fallback: assumption };
  return favourite.assume ? { ...gap, outcome: "assume", assumption, reading: option.label } : gap;
}

/** The question as this person will see it. */
export async function rewordIfWanted(
  deps: Pick<ChatDeps, "model">,
  { preferences }: Profile,
  message: string,
  question: Question,
) {
  if (!preferences.model_words_questions) return question;
  return wordQuestion(deps.model, { message, question, modelName: preferences.model ?? undefined });
}
