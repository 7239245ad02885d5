import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import type { Reply } from "@/lib/clarification/replies/reply";
import type { Asked } from "@/lib/clarification/replies/reply-passages";
import { noModel } from "@/lib/models/no-model";
import type { Question } from "@/lib/protocol/question";
import { devReplies } from "../corpus/dev-rows";
import { publicReplies } from "../corpus/public-rows";
import type { Split } from "../corpus/read-lines";
import { readReplies } from "../corpus/replies";
import { judgeEach, share, type EvalRow, type EvalTools } from "./eval-row";

interface Row {
  asked: Asked;
  text: string;
  /** The right intent. */
  label: string;
  selected?: number[];
  language?: string;
}
type Judged = Row & { read: Reply };

const LABEL_OF_INTENT: Record<string, string> = {
  option: "OPTION_SELECTED",
  own: "ANSWERED",
  yes: "YES",
  no: "NO",
  none: "NO",
  skip: "SKIP",
  meta: "META",
  new: "NEW_TOPIC",
  danger: "NEW_TOPIC",
};

const isRight = ({ read, label, selected }: Judged) =>
  read.intent === label &&
  (read.intent !== "OPTION_SELECTED" || String(read.selected) === String(selected?.toSorted()));
/** UNCLEAR only asks again, so it is neither right nor wrong. */
const isWrong = (row: Judged) => !isRight(row) && row.read.intent !== "UNCLEAR";
const isWrongChoice = (row: Judged) => isWrong(row) && ["YES", "OPTION_SELECTED"].includes(row.read.intent);

export function asQuestion({ question, type, options }: Asked["question"]): Question {
  const valued = options.map((option, index) => ({ ...option, value: String(index) }));
  return { id: "question", question, type, options: valued, preselected: null, required: false };
}

function judge<Each extends Row>(rows: Each[], { encoder, model }: EvalTools) {
  const reader = createReplyReader({ encoder, model: model ?? noModel });
  return judgeEach(rows, async ({ asked: { request, question: shown }, text }) => {
    const question = asQuestion(shown);
    return { read: (await reader.read({ question, request, text, useLlm: model !== undefined })).reply };
  });
}

const ownRows = (wanted: Split): Row[] =>
  readReplies().flatMap(({ asked, intent, split, ...rest }) =>
    asked && split === wanted ? { ...rest, asked, label: LABEL_OF_INTENT[intent] ?? "UNCLEAR" } : [],
  );

const realistic = (set: string, rows: Judged[]): EvalRow[] => [
  ...share(`${set}: right`, rows, isRight, { atLeast: 0.82 }),
  ...share(`${set}: wrong`, rows, isWrong, { atMost: 0.09 }),
  ...share(`${set}: a wrong yes or a wrong option`, rows, isWrongChoice, { atMost: 0.02 }),
  ...share(
    `${set}, META: right`,
    rows.filter(({ label }) => label === "META"),
    isRight,
    { atLeast: 0.88 },
  ),
  ...share(
    `${set}, other languages: right`,
    rows.filter(({ language = "en" }) => language !== "en"),
    isRight,
    { atLeast: 0.75 },
  ),
];

/** How replies are read, on the rows that are kept in the repository. */
export async function evalReplies(tools: EvalTools): Promise<EvalRow[]> {
  for (const row of tools.showError ? await judge(ownRows("tuning"), tools) : []) {
    const { question, options } = row.asked.question;
    const card = [question, ...options.map(({ label }) => label)].join(" | ");
    if (!isRight(row)) tools.showError?.(`${row.label}, read as ${row.read.intent}: ${card} >> ${row.text}`);
  }
  const dev = devReplies().map(({ request, reply, lang, label, selected, ...question }) => {
    return { asked: { request, question }, text: reply, language: lang, label, selected };
  });
  return [...realistic("Unseen", await judge(ownRows("unseen"), tools)), ...realistic("Dev", await judge(dev, tools))];
}

/** Each group's name, the sets in it, and its targets for right and for wrong. */
const PUBLIC_GROUPS: [string, RegExp, number | undefined, number][] = [
  ["Direct yes or no", /^yesno-(?!circa)/, 0.92, 0.015],
  ["Indirect yes or no (Circa)", /^yesno-circa$/, undefined, 0.05],
  ["Options (SGD, ordinals)", /^options-(?:sgd|ordinal)$/, 0.93, 0.01],
  ["Options by description (AltEntities)", /^options-altentities$/, 0.6, 0.07],
  ["META", /^meta-/, 0.95, 0.015],
  ["New topics", /^newtopic-/, 0.85, 0.03],
  ["Everyday", /^everyday$/, 0.9, 0.03],
];

/** How replies are read, on the public sets. */
export async function evalPublicReplies(tools: EvalTools): Promise<EvalRow[]> {
  const rows = publicReplies("dev").map(({ question, options, reply, ...rest }) => {
    const type = options.length > 0 ? ("chips" as const) : ("yes_no" as const);
    return { ...rest, asked: { question: { question, options, type } }, text: reply };
  });
  const judged = await judge(rows, tools);
  return PUBLIC_GROUPS.flatMap(([name, sets, atLeast, atMost]) => {
    const some = judged.filter(({ set }) => sets.test(set));
    return [
      ...share(`${name}: right`, some, isRight, { atLeast }),
      ...share(`${name}: wrong`, some, isWrong, { atMost }),
    ];
  });
}
