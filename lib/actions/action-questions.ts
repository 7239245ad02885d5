import { listOf } from "@/lib/clarification/question-text";
import { LIMITS } from "@/lib/protocol/limits";
import type { Question } from "@/lib/protocol/question";
import type { Target } from "./find-targets";
import type { TargetKind } from "./parse-command";

const MAX_OPTIONS = 12;
const MAX_NAMED_IN_QUESTION = 4;
const base = { options: [], preselected: null, required: true };

export const confirmWorkspace: Question = {
  ...base,
  id: "confirm",
  type: "yes_no",
  question: "Would you like to open a workspace to see your notes?",
  yes_means: "Notes are kept in workspaces, so a yes opens yours, or makes one if you have none yet.",
};

export const confirmDelete: Question = {
  ...base,
  id: "confirm",
  type: "yes_no",
  question: "Delete this conversation?",
  yes_means: `A yes removes this conversation and all its messages, and you have ${LIMITS.undoSeconds} seconds to undo it.`,
};

export const askTitle: Question = {
  ...base,
  id: "title",
  type: "open",
  question: "What would you like to call this chat?",
  why: "The name is what you see in the sidebar.",
  plain: "Which words should I use as the new name?",
};

/** "Quick Links D" and "Quick Links E" read as "Quick Links D or E". */
function withoutSharedStart(labels: string[]): string[] {
  const split = labels.map((label) => label.split(" "));
  const [first = []] = split;
  const shared = first.findIndex((word, index) =>
    split.some((words) => words[index] !== word || index === words.length - 1),
  );
  return split.map((words, index) => words.slice(index === 0 ? 0 : shared).join(" "));
}

export function askWhich(kind: TargetKind, targets: Target[]): Question {
  const options = targets.slice(0, MAX_OPTIONS).map(({ id, title, description }, index, all) => {
    const shared = all.some((other) => other.id !== id && other.title === title);
    return { value: id, label: shared ? `${title} (${index + 1})` : title, description };
  });
  const question =
    options.length > MAX_NAMED_IN_QUESTION
      ? `Which ${kind} would you like to open?`
      : `Which one — ${listOf(withoutSharedStart(options.map((option) => option.label)))}?`;
  return {
    ...base,
    id: kind,
    type: "chips",
    question,
    options,
    why: `More than one ${kind} fits, and I can open only one.`,
  };
}
