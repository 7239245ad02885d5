import type { Encoder, EncoderOutput } from "@/lib/encoder/encoder";
import { bestSpan, likeliest, textOf } from "@/lib/encoder/read-output";
import { namedOptions, pickedOptions } from "../picked-options";
import { replyPassages } from "../reply-passages";
import { SHORT_REPLY, takesText, type TypedReply, type Unsure, type Verdict } from "../stage";

/** How sure the encoder must be. The bar is lower on an open card, where the fallback would guess `ANSWERED` anyway. */
const SURE = { yes: 0.8, no: 0.92, meta: 0.7, own: 0.75, onChoice: 0.6, onOpen: 0.35, answers: 0.9 };
/** A new topic drops the question, and cancels a tool that asked it. So it must be this many times likelier than an answer. */
const TO_LEAVE = 1.75;

function leastChance(intent: string, question: TypedReply["question"]): number {
  if (intent === "yes") return SURE.yes;
  // A yes that is only implied often holds a "not", so a no is the more often mistaken.
  if (intent === "no" && question.type === "yes_no") return SURE.no;
  if (takesText(question)) return SURE.onOpen;
  return intent === "meta" || intent === "own" ? SURE[intent] : SURE.onChoice;
}

function verdictOf(typed: TypedReply, output: EncoderOutput): Verdict | undefined {
  const { text, question } = typed;
  const { none = 0, no = 0, own = 0, new: other = 0, ...rest } = output.heads.intent;
  const stays = takesText(question) && other < own * TO_LEAVE;
  const [intent, chance] = likeliest({ ...rest, no: no + none, own, new: stays ? 0 : other });
  const selected = intent === "option" || intent === "own" ? pickedOptions(typed, output) : undefined;
  if (selected) {
    const ofWeakest = Math.min(...selected.map((option) => output.options[option] ?? 0));
    return { reply: { intent: "OPTION_SELECTED", selected }, chance: chance * ofWeakest };
  }

  if (chance < leastChance(intent, question)) return undefined;
  const marked = bestSpan(output.tokens, "answer");
  const span = marked && textOf(text, marked);
  const [about, another] = namedOptions(typed);

  switch (intent) {
    case "option":
      return undefined;
    case "yes":
      return text.length > SHORT_REPLY
        ? undefined
        : { reply: { intent: "YES", ...(span && { condition: span }) }, chance };
    case "own":
      return question.type === "yes_no" ? undefined : { reply: { intent: "ANSWERED", text }, span, chance };
    case "no":
      return { reply: { intent: "NO", ...(none > no && { neither: true }) }, chance };
    case "meta":
      return { reply: { intent: "META", about: another === undefined ? about : undefined }, chance };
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

function answersChoice({ question }: TypedReply, { heads }: EncoderOutput): boolean {
  const { option = 0, own = 0 } = heads.intent;
  return question.options.length > 0 && question.type !== "yes_no" && option + own >= SURE.answers;
}

/** The encoder reads the reply with its request, question and options. One that is off is unsure. */
export async function learned(typed: TypedReply, encoder: Encoder): Promise<Verdict | Unsure> {
  const output = await encoder.read(replyPassages(typed.text, typed));
  if (!output) return { isAnswer: false };
  return verdictOf(typed, output) ?? { isAnswer: answersChoice(typed, output) };
}
