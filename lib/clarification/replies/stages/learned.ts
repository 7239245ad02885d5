import type { Encoder, EncoderOutput } from "@/lib/encoder/encoder";
import { MOST_OPTIONS } from "@/lib/encoder/passage";
import { bestSpan, likeliest, textOf } from "@/lib/encoder/read-output";
import { replyPassages } from "../reply-passages";
import { SHORT_REPLY, type TypedReply, type Verdict } from "../stage";
import { wordsIn } from "./exact-label";

/** How sure the encoder must be. A wrong yes or a wrong option is far worse than asking again. Set on `training/dev`. */
const SURE = { yes: 0.75, namedOption: 0.5, option: 0.8, other: 0.45 };

/** The options that the reply picks, and how clearly they stand out from the rest. */
function pick(chances: number[]): { selected: number[]; chance: number } {
  const highest = Math.max(...chances);
  const selected = chances.flatMap((chance, option) => (chance === highest || chance > 0.5 ? option : []));
  const odds = chances.map((chance) => chance / Math.max(1e-6, 1 - chance));
  const weakest = Math.min(...odds.filter((_, option) => selected.includes(option)));
  const others = odds.reduce((sum, each, option) => (selected.includes(option) ? sum : sum + each), 0);
  return { selected, chance: selected.length > 1 ? weakest / (1 + weakest + others) : weakest / (weakest + others) };
}

/** The options whose whole labels the reply holds. */
function namedOptions({ text, question }: TypedReply): number[] {
  const typed = ` ${wordsIn(text).join(" ")} `;
  return question.options.flatMap(({ label }, at) => (typed.includes(` ${wordsIn(label).join(" ")} `) ? at : []));
}

function verdictOf(typed: TypedReply, { heads, options, tokens }: EncoderOutput): Verdict | undefined {
  const { text, question } = typed;
  const { none = 0, no = 0, ...rest } = heads.intent;
  const [intent, chance] = likeliest({ ...rest, no: no + none });
  if (chance < SURE.other) return undefined;
  const marked = bestSpan(tokens, "answer");
  const span = marked && textOf(text, marked);
  const named = namedOptions(typed);
  const mayCommit = text.length <= SHORT_REPLY;

  switch (intent) {
    case "option": {
      const { selected, chance: ofPick } = pick(options);
      const bar = String(selected) === String(named) ? SURE.namedOption : SURE.option;
      const isSure = mayCommit && question.options.length <= MOST_OPTIONS && chance * ofPick >= bar;
      return isSure && selected.length > 0 ? { reply: { intent: "OPTION_SELECTED", selected }, chance } : undefined;
    }
    case "yes":
      return mayCommit && chance >= SURE.yes
        ? { reply: { intent: "YES", ...(span && { condition: span }) }, chance }
        : undefined;
    case "own":
      return question.type === "yes_no" ? undefined : { reply: { intent: "ANSWERED", text }, span, chance };
    case "no":
      return { reply: { intent: "NO", ...(none > no && { neither: true }) }, chance };
    case "meta":
      return { reply: { intent: "META", about: named.length === 1 ? named[0] : undefined }, chance };
    case "skip":
      return { reply: { intent: "SKIP" }, chance };
    case "new":
      return { reply: { intent: "NEW_TOPIC" }, chance };
    case "danger":
      return { reply: { intent: "NEW_TOPIC" }, urgent: true, chance };
    case "pause":
      return { reply: { intent: "UNCLEAR" }, paused: true, chance };
    default:
      return { reply: { intent: "UNCLEAR" }, chance };
  }
}

/** The encoder reads the reply with its request, question and options. It passes when it is unsure, or off. */
export async function learned(typed: TypedReply, encoder: Encoder): Promise<Verdict | undefined> {
  const output = await encoder.read(replyPassages(typed.text, typed));
  return output ? verdictOf(typed, output) : undefined;
}
