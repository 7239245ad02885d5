import { createHash } from "node:crypto";
import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import type { Reply } from "@/lib/clarification/replies/reply";
import type { Encoder } from "@/lib/encoder/encoder";
import { noModel } from "@/lib/models/no-model";
import { heldOutRows } from "../train/replies/held-out-rows";
import { NO_ENCODER, withEncoder } from "../train/with-encoder";
import { questionOf, replyRows, type ReplyRow } from "../train/replies/reply-rows";
import type { EvalRow } from "./eval-row";

type Outcome = "right" | "wrong" | "unclear";
type Judged = ReplyRow & { outcome: Outcome };

interface Group {
  name: string;
  sets: RegExp;
  right?: number;
  wrong?: number;
}

const GROUPS: Group[] = [
  { name: "direct yes/no", sets: /^yesno-(?!circa)/, right: 0.92, wrong: 0.015 },
  { name: "indirect yes/no (Circa)", sets: /^yesno-circa$/, wrong: 0.05 },
  { name: "options (SGD, ordinals)", sets: /^options-(?:sgd|ordinal)$/, right: 0.93, wrong: 0.01 },
  { name: "options by description (AltEntities)", sets: /^options-altentities$/, right: 0.6, wrong: 0.07 },
  { name: "META", sets: /^meta-/, right: 0.95, wrong: 0.015 },
  { name: "new topics", sets: /^newtopic-/, right: 0.85, wrong: 0.03 },
  { name: "everyday", sets: /^everyday$/, right: 0.9, wrong: 0.03 },
  { name: "everyday, our held-out set", sets: /^held-out$/, right: 0.9, wrong: 0.03 },
  { name: "unsure", sets: /^unsure$/ },
];

/** Reads every development row with no language model. UNCLEAR counts as neither right nor wrong. */
export async function evalReplies(dataDir: string): Promise<EvalRow[]> {
  const publicRows = replyRows(dataDir, "dev");
  const judged = await withEncoder((encoder) => judge([...publicRows, ...heldOutRows()], encoder));
  const withoutEncoder = await judge(publicRows, NO_ENCODER);

  return GROUPS.flatMap(({ name, sets, right, wrong }) => {
    const inGroup = ({ set }: Judged) => sets.test(set);
    const rows = judged.filter(inGroup);
    const unseen = rows.filter((row) => row.set !== "held-out" && !isStudied(row));
    return [
      ...shares(name, rows, { right, wrong }),
      ...shares(
        `${name}, studied half`,
        rows.filter((row) => row.set !== "held-out" && isStudied(row)),
      ),
      ...shares(`${name}, unseen half`, unseen),
      ...shares(`${name}, encoder off`, name.startsWith("options") ? withoutEncoder.filter(inGroup) : []),
    ];
  });
}

/** Errors were looked at in this half of each set only, so the other half shows how the rules carry over. */
const isStudied = ({ id }: ReplyRow) => createHash("sha256").update(id).digest().readUInt8(0) % 2 === 0;

async function judge(rows: ReplyRow[], encoder: Encoder): Promise<Judged[]> {
  const reader = createReplyReader({ encoder, model: noModel });
  const judged: Judged[] = [];
  for (const row of rows) {
    const { reply } = await reader.read({ question: questionOf(row), text: row.reply, useLlm: false });
    judged.push({ ...row, outcome: outcomeOf(row, reply) });
  }
  return judged;
}

function outcomeOf({ set, label, selected = [] }: ReplyRow, reply: Reply): Outcome {
  if (reply.intent === "OPTION_SELECTED")
    return label === reply.intent && String(reply.selected) === String(selected) ? "right" : "wrong";
  // "I don't know" is META in the product.
  if (reply.intent === label || (set === "unsure" && reply.intent === "META")) return "right";
  return reply.intent === "UNCLEAR" ? "unclear" : "wrong";
}

function shares(name: string, rows: Judged[], targets: Pick<Group, "right" | "wrong"> = {}): EvalRow[] {
  const count = rows.length;
  if (count === 0) return [];
  const share = (outcome: Outcome) => rows.filter((row) => row.outcome === outcome).length / count;
  return [
    { measure: `Replies: ${name}, right`, value: share("right"), count, atLeast: targets.right },
    { measure: `Replies: ${name}, wrong`, value: share("wrong"), count, atMost: targets.wrong },
  ];
}
