import type { Wording } from "@/lib/clarification/locales/wording";
import { LIMITS } from "@/lib/protocol/limits";
import type { Question } from "@/lib/protocol/question";
import type { TargetKind } from "./command";
import type { Target } from "./find-targets";

const MAX_OPTIONS = 12;
const MAX_NAMED_IN_QUESTION = 4;
const base = { options: [], preselected: null, required: true };

export const confirmWorkspace = ({ say }: Wording): Question => ({
  ...base,
  id: "confirm",
  type: "yes_no",
  question: say("action.workspace.question"),
  yes_means: say("action.workspace.yes_means"),
});

export const confirmDelete = ({ say }: Wording): Question => ({
  ...base,
  id: "confirm",
  type: "yes_no",
  question: say("action.delete.question"),
  yes_means: say("action.delete.yes_means", { seconds: LIMITS.undoSeconds }),
});

export const askTitle = ({ say }: Wording): Question => ({
  ...base,
  id: "title",
  type: "open",
  question: say("action.rename.question"),
  why: say("action.rename.why"),
  plain: say("action.rename.plain"),
});

/** "Quick Links D" and "Quick Links E" read as "Quick Links D or E". */
function withoutSharedStart(labels: string[]): string[] {
  const split = labels.map((label) => label.split(/ (?!\()/));
  const [first = []] = split;
  const shared = first.findIndex((word, index) =>
    split.some((words) => words[index] !== word || index === words.length - 1),
  );
  return split.map((words, index) => words.slice(index === 0 ? 0 : shared).join(" "));
}

/** Notes of one name are told apart by their workspaces, and failing that by number. */
function labelFor(target: Target, index: number, all: Target[]): string {
  const twins = all.filter((other) => other !== target && other.title.toLowerCase() === target.title.toLowerCase());
  if (twins.length === 0) return target.title;
  const needsNumber = twins.some((other) => other.workspace === target.workspace);
  return `${target.title} (${[target.workspace, needsNumber && index + 1].filter(Boolean).join(", ")})`;
}

export function askWhich({ say, join, either }: Wording, kind: TargetKind, targets: Target[]): Question {
  const options = targets.slice(0, MAX_OPTIONS).map((target, index) => ({
    value: target.id,
    label: labelFor(target, index, targets),
    description: target.description,
  }));
  const which =
    options.length > MAX_NAMED_IN_QUESTION
      ? say("action.which.question", { kind })
      : say("action.which.named", { options: either(withoutSharedStart(options.map((option) => option.label))) });
  const more =
    targets.length > MAX_OPTIONS ? say("action.which.more", { shown: MAX_OPTIONS, count: targets.length }) : undefined;
  return {
    ...base,
    id: kind,
    type: "chips",
    question: join(which, more),
    options,
    why: say("action.which.why", { kind }),
  };
}
