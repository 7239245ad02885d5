import { MODEL_QUESTION } from "@/lib/clarification/ask-user-tool";
import { assume } from "@/lib/clarification/assume";
import type { DetectInput, Detection } from "@/lib/clarification/gaps/detection";
import { labelsOf } from "@/lib/clarification/question-text";
import { wordQuestion } from "@/lib/clarification/word-question";
import { writeCard } from "@/lib/clarification/write-card";
import type { Question } from "@/lib/protocol/question";
import type { ChatDeps } from "./chat-deps";
import type { Profile } from "./profile";
import { quickModelFor } from "./quick-model";

/** From this shift up, the model is not invited to ask. It is what "rarely" adds. */
export const MODEL_ASKS_BELOW_SHIFT = 0.25;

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

/**
 * Lets a connected model write a card that the catalogue lacks, unless this person often skips the model's questions.
 */
export async function writeCardIfWanted(
  deps: Pick<ChatDeps, "model" | "quickModel">,
  { preferences, habits }: Profile,
  detection: Detection,
  input: DetectInput,
): Promise<Detection> {
  const isWanted = preferences.model_words_questions && habits.shift(MODEL_QUESTION) < MODEL_ASKS_BELOW_SHIFT;
  return isWanted ? writeCard(deps.model, detection, input, quickModelFor(deps, preferences)) : detection;
}

/** The question as this person will see it. */
export async function rewordIfWanted(
  deps: Pick<ChatDeps, "model" | "quickModel">,
  { preferences }: Profile,
  message: string,
  question: Question,
) {
  if (!preferences.model_words_questions) return question;
  return wordQuestion(deps.model, { message, question, modelName: quickModelFor(deps, preferences) });
}
