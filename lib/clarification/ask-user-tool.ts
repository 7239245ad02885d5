import { z } from "zod";
import type { ToolSpec } from "@/lib/models/chat-model";
import { cleanText } from "@/lib/protocol/clean-text";
import type { Option, Question } from "@/lib/protocol/question";
import { fold } from "@/lib/protocol/search-terms";
import { shorten } from "@/lib/protocol/shorten";
import { ASK_USER } from "@/lib/protocol/tool-names";

/** The kind of every question that the model raises. */
export const MODEL_QUESTION = "model_question";

const MAX_ARGUMENT_CHARS = 100_000;
const MAX_OPTIONS = 6;

const askUserTool: ToolSpec = {
  name: ASK_USER,
  description:
    "Ask the person one question, only when no useful answer exists without their reply. If one reading is likely, " +
    "answer it instead. Never ask what the conversation already says.",
  parameters: {
    type: "object",
    properties: {
      question: { type: "string", description: "One short question that names what is missing." },
      why: { type: "string", description: "One sentence on why the answer matters." },
      options: {
        type: "array",
        description: `Two to ${MAX_OPTIONS} likely answers. Leave it out for an open question.`,
        items: {
          type: "object",
          properties: { label: { type: "string" }, description: { type: "string" } },
          required: ["label"],
        },
      },
    },
    required: ["question"],
  },
};

/** The hint is in the tool's own description, so a model that cannot use tools is never sent it. */
export function askUserToolFor(offered: Question | undefined): ToolSpec {
  if (!offered) return askUserTool;
  const hint = `The last message may be missing something: "${offered.question}" Ask that only if you cannot answer without it.`;
  return { ...askUserTool, description: `${askUserTool.description} ${hint}` };
}

const line = (max: number) => z.string().transform((text) => cleanText(shorten(text, max)));
const aside = line(200).optional().catch(undefined);

// Models drift from the schema: options as bare strings or numbers, and a list of questions.
const optionSchema = z.union([
  z.object({ label: line(80), description: aside }),
  z.union([line(80), z.number().transform(String)]).transform((label) => ({ label, description: undefined })),
]);
const askedSchema = z.object({
  question: line(300).pipe(z.string().min(2)),
  why: aside,
  options: z.array(optionSchema.nullable().catch(null)).catch([]),
});
const argumentsSchema = z.union([
  askedSchema.transform((asked) => [asked]),
  z.object({ questions: z.array(askedSchema.nullable().catch(null)) }).transform(({ questions }) => questions),
]);

function toQuestion({ question, why, options: offered }: z.infer<typeof askedSchema>, index: number): Question {
  const distinct = new Map<string, Option>();
  for (const option of offered) {
    if (option?.label && !distinct.has(fold(option.label)))
      distinct.set(fold(option.label), { ...option, value: option.label });
  }
  const options = distinct.size >= 2 ? [...distinct.values()].slice(0, MAX_OPTIONS) : [];
  const type = options.length > 0 ? "chips" : "open";
  return {
    id: `detail_${index + 1}`,
    question,
    why: why || undefined,
    type,
    options,
    preselected: null,
    required: false,
  };
}

/** The questions in a call to `ask_user`, cut to what a card holds, less any that were asked. None if it is nonsense. */
export function readAskUser(json: string, alreadyAsked: Question[]): Question[] {
  if (json.length > MAX_ARGUMENT_CHARS) return [];
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    return [];
  }
  const seen = new Set(alreadyAsked.map(({ question }) => fold(question)));
  const isNew = (text: string) => !seen.has(fold(text)) && seen.add(fold(text));
  return (argumentsSchema.safeParse(parsed).data ?? [])
    .flatMap((asked) => (asked && isNew(asked.question) ? [asked] : []))
    .slice(0, 2)
    .map(toQuestion);
}
