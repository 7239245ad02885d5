import type { Encoder } from "@/lib/encoder/encoder";
import { catalogueFinding, nameGap, pronounFinding, traitsOf } from "./catalogue-finding";
import { chooseOutcome, WORTH_OFFERING, type AskingSettings } from "./choose-outcome";
import { statesDanger } from "./danger-guard";
import type { DetectInput, Detection, Detector } from "./detection";
import type { Finding } from "./finding";
import { judgeMessage, type Judgement } from "./judge-message";
import { createNoteReader } from "./note-reader";
import { numberFinding } from "./number-finding";
import { senseFinding } from "./sense-finding";

const RECENT_TURNS = 4;
/** A person who has answered once is asked again only where the encoder is this sure. */
const SECOND_QUESTION = 0.7;

const URGENT: Detection = {
  outcome: "answer",
  urgent: true,
  score: 0,
  reasons: ["Someone may be in danger, so nothing is asked."],
};

/** "How much should I give him?" is urgent too, a turn after "my son can't breathe". */
function hasStatedDanger({ message, history }: DetectInput): boolean {
  const before = history.slice(-RECENT_TURNS).filter(({ role }) => role === "user");
  return [message, ...before.map(({ content }) => content)].some(statesDanger);
}

/** "Tell me about" and the reply "Mercury" make one request. */
function withReplies(input: DetectInput): DetectInput {
  const replies = (input.answered ?? []).map(({ reply }) => reply);
  return { ...input, message: [input.message, ...replies].join(" ") };
}

export function createDetector({ encoder, ...settings }: { encoder: Encoder } & AskingSettings): Detector {
  const findInNotes = createNoteReader(encoder);

  async function findGap(input: DetectInput, { score, gaps, locale }: Judgement): Promise<Finding | undefined> {
    if (!locale || score < WORTH_OFFERING) return undefined;
    const gap = nameGap(gaps, input.message);
    const { kind, id = gap.id, fact, costly, noted: tag = fact } = traitsOf(gap.id);
    const [first] = input.answered ?? [];
    if (first) {
      const isNew = id !== first.question.id && kind !== "fragment";
      if (!isNew || score < SECOND_QUESTION || !(costly || first.question.id === "subject")) return undefined;
    }
    // The encoder saw only the recent turns, and "I live in Leeds" may have been said long before.
    const said = input.history.flatMap(({ role, content }) => (role === "user" ? content : [])).reverse();
    const noted =
      (fact && input.facts?.[fact]) ??
      (tag && ((await findInNotes(said, tag)) ?? (await findInNotes(input.notes ?? [], tag))));
    const asNumber = kind === "fragment" ? numberFinding(input.message, locale) : undefined;
    // The encoder misnames the gap in a request for a tool, so no kind is singled out as one that a tool could fill.
    const leftToTools = input.toolsMayHelp && kind !== "fragment" && !costly;
    return asNumber ?? { ...catalogueFinding({ ...gap, score, locale, noted }, input), leftToTools };
  }

  async function detect(given: DetectInput): Promise<Detection> {
    const input = withReplies(given);
    if (hasStatedDanger(input)) return URGENT;
    const { message, history, hasAttachment, notes = [], facts = {}, answered = [] } = input;
    const isAlone = history.length === 0 && !hasAttachment;
    const exact = isAlone ? (numberFinding(message, "en") ?? pronounFinding(message)) : undefined;
    if (exact) return { ...chooseOutcome(exact, input, settings), locale: "en" };

    const hasNotes = notes.length > 0 || Object.keys(facts).length > 0;
    const judgement = await judgeMessage(encoder, { message, history, hasAttachment, hasNotes });
    if (judgement?.inDanger) return { ...URGENT, locale: judgement.locale };

    const mayAskSense = answered.every(({ question }) => question.id === "subject");
    const sense = mayAskSense ? senseFinding(input, judgement?.tokens ?? []) : undefined;
    const finding = sense ?? (judgement && (await findGap(input, judgement)));
    const detection: Detection = finding
      ? chooseOutcome(finding, input, settings)
      : { outcome: "answer", score: Math.round(100 * (judgement?.score ?? 0)) / 100, reasons: [] };
    return { ...detection, locale: sense ? "en" : judgement?.locale, ...(judgement?.hurried && { hurried: true }) };
  }
  return { detect };
}
