import { traitsOf } from "@/lib/clarification/gaps/catalogue-finding";
import { GAPS, type GapId } from "@/lib/clarification/gaps/catalogue/gaps";
import { catalogueFor } from "@/lib/clarification/gaps/catalogue/read-catalogue";
import { createDetector } from "@/lib/clarification/gaps/create-detector";
import type { Detection } from "@/lib/clarification/gaps/detection";
import type { Conversation } from "@/lib/clarification/gaps/message-passages";
import { writeCard } from "@/lib/clarification/write-card";
import { devMessages } from "../corpus/dev-rows";
import { needsQuestion, readMessages } from "../corpus/messages";
import { publicMessages } from "../corpus/public-rows";
import { judgeEach, share, type EvalRow, type EvalTools, type Target } from "./eval-row";

type Judged = Conversation & { needed: boolean; language?: string; found: Detection };

const LONG_WORDS = 25;

const asks = ({ found }: Judged) => found.outcome === "ask";
const asksOrOffers = ({ found }: Judged) => found.outcome === "ask" || (found.outcome === "answer" && !!found.offer);
const cardOf = ({ found }: Judged) => (found.outcome === "ask" ? found.question : undefined);
const hasTap = (row: Judged) => cardOf(row)?.type !== "open";

function groupOf({ language, history, message }: Judged): string {
  if (language && language !== "en") return "other languages";
  if (history.length > 0) return "later turns";
  return message.split(/\s+/).length > LONG_WORDS ? "long" : "short";
}

function judge<Row extends Conversation>(rows: Row[], { encoder }: EvalTools) {
  const detector = createDetector({ encoder, threshold: 0.4, minQueryLength: 10 });
  return judgeEach(rows, async (row) => ({
    found: await detector.detect({ ...row, notes: row.hasNotes ? [""] : [] }),
  }));
}

function realistic<Row extends Judged>(
  set: string,
  rows: Row[],
  isRight: (row: Row) => boolean | undefined,
): EvalRow[] {
  const [needed, clear] = [rows.filter((row) => row.needed), rows.filter((row) => !row.needed)];
  const cards = needed.filter((row) => asks(row) && row.language === "en");
  return [
    ...share(`${set}, need a question: asks`, needed, asks, { atLeast: 0.72 }),
    ...["short", "long", "later turns", "other languages"].flatMap((group) => {
      const some = needed.filter((row) => groupOf(row) === group);
      return share(`${set}, need a question, ${group}: asks`, some, asks, { atLeast: 0.6 });
    }),
    ...share(`${set}, need a question: asks or offers`, needed, asksOrOffers, { atLeast: 0.85 }),
    ...share(`${set}, clear: asks`, clear, asks, { atMost: 0.04 }),
    ...share(`${set}, clear: asks or offers`, clear, asksOrOffers, { atMost: 0.15 }),
    ...share(`${set}, English cards: the right thing`, cards, (row) => isRight(row) === true, { atLeast: 0.7 }),
    ...share(`${set}, English cards: something to tap`, cards, hasTap, { atLeast: 0.4 }),
    ...share(
      `${set}, cards: in the message's language`,
      needed.filter((row) => asks(row) && row.language),
      (row) => row.found.locale === row.language,
    ),
  ];
}

function pair(name: string, rows: Judged[], { atLeast, atMost }: Target): EvalRow[] {
  return [
    ...share(
      `${name}, need a question: asks`,
      rows.filter(({ needed }) => needed),
      asks,
      { atLeast },
    ),
    ...share(
      `${name}, clear: asks`,
      rows.filter(({ needed }) => !needed),
      asks,
      { atMost },
    ),
  ];
}

/** The card is the catalogue's own for the gap that the row's writer named. */
function asksLabelledGap(row: Judged & { label: string }): boolean {
  if (!Object.hasOwn(GAPS, row.label) || row.found.outcome !== "ask") return false;
  const { kind, question } = row.found;
  return kind === traitsOf(row.label as GapId).kind && question.why === catalogueFor("en").gaps[row.label as GapId].why;
}

/** The same rows once the connected model has had its say on the unsure ones, and what it said. */
async function withModel(set: string, rows: Judged[], { model }: EvalTools): Promise<EvalRow[]> {
  if (!model) return [];
  const judged = await judgeEach(rows, async (row) => ({
    wasUnsure: row.found.outcome === "answer" && row.found.offer?.needsWording === true,
    found: await writeCard(model, row.found, row),
  }));
  const name = `${set} with the model`;
  return [true, false].flatMap((needed) => {
    const some = judged.filter((row) => row.needed === needed);
    const unsure = some.filter(({ wasUnsure }) => wasUnsure);
    const group = `${name}, ${needed ? "need a question" : "clear"}`;
    return [
      ...share(`${group}: asks`, some, asks, needed ? { atLeast: 0.72 } : { atMost: 0.04 }),
      ...share(`${group}: asks or offers`, some, asksOrOffers, needed ? { atLeast: 0.85 } : { atMost: 0.15 }),
      ...share(`${group}, unsure: it writes a card`, unsure, asks),
      ...share(`${group}, unsure: it says none is needed`, unsure, (row) => !asksOrOffers(row)),
      ...share(`${group}, unsure: it fails`, unsure, (row) => asksOrOffers(row) && !asks(row)),
    ];
  });
}

/** When it asks, on the rows that are kept in the repository. */
export async function evalAsk(tools: EvalTools): Promise<EvalRow[]> {
  const rows = readMessages().map((row) => ({ ...row, needed: needsQuestion(row) }));
  const unseen = await judge(
    rows.filter(({ split }) => split === "unseen"),
    tools,
  );
  const dev = await judge(
    devMessages().map(({ text, lang, ask, ...rest }) => ({ ...rest, message: text, language: lang, needed: ask })),
    tools,
  );
  for (const row of tools.showError
    ? await judge(
        rows.filter(({ split }) => split === "tuning"),
        tools,
      )
    : []) {
    const turns = [...row.history.map(({ content }) => content), row.message].join(" >> ");
    if (asks(row) !== row.needed) tools.showError?.(`${row.label}, scored ${row.found.score}: ${turns}`);
  }

  const isEveryday = ({ file }: { file: string }) => file.startsWith("held-out-everyday");
  return [
    ...realistic(
      "Unseen",
      unseen.filter((row) => !isEveryday(row)),
      asksLabelledGap,
    ),
    ...realistic("Dev", dev, (row) => {
      const words = [cardOf(row)?.question, ...(cardOf(row)?.options ?? []).map(({ label }) => label)].join(" ");
      return row.keywords.some((keyword) => words.toLowerCase().includes(keyword.toLowerCase()));
    }),
    ...pair("Unseen everyday", unseen.filter(isEveryday), { atLeast: 0.85, atMost: 0.05 }),
    ...(await withModel(
      "Unseen",
      unseen.filter((row) => !isEveryday(row)),
      tools,
    )),
    ...(await withModel("Dev", dev, tools)),
  ];
}

/** Each group's name, the sets and kinds of row in it, and its targets. */
const PUBLIC_GROUPS: [string, RegExp, Target][] = [
  ["Ordinary prompts", /^(?:mt-bench(?:-multilingual)?|self-instruct|ifeval|gsm8k|clinc-\w+) /, { atMost: 0.03 }],
  ["Follow-ups", /-followup /, { atMost: 0.03 }],
  ["CAsT without its history", /^cast-orphan /, { atLeast: 0.85 }],
  ["CoCoNot underspecified", /^coconot underspecified/, { atLeast: 0.7, atMost: 0.25 }],
  ["SituatedQA", /^situatedqa-geo /, { atLeast: 0.65, atMost: 0.25 }],
  ["Everyday", /^everyday /, { atLeast: 0.85, atMost: 0.05 }],
  ["CLAMBER", /^clamber /, {}],
  ["ClariQ", /^clariq /, {}],
];

/** When it asks, on the public sets. */
export async function evalPublicAsk(tools: EvalTools): Promise<EvalRow[]> {
  const rows = publicMessages("dev").map((row) => ({ history: [], ...row, needed: row.label === "ask" }));
  const judged = await judge(rows, tools);
  return PUBLIC_GROUPS.flatMap(([name, sets, target]) =>
    pair(
      name,
      judged.filter(({ set, kind }) => sets.test(`${set} ${kind}`)),
      target,
    ),
  );
}
