import type { Chances, Encoder, TaggedToken } from "@/lib/encoder/encoder";
import { likeliest } from "@/lib/encoder/read-output";
import { localeSchema, type Locale } from "@/lib/protocol/locale";
import { messagePassages, type Conversation } from "./message-passages";
import { mayNameTerm } from "./sense-finding";

/**
 * Nearly half of the training rows need a question, and far fewer real messages do. Multiplying the odds by this
 * corrects for that. It is set on `training/dev`, so that 2 to 3% of clear messages reach the default threshold.
 */
const PRIOR_ODDS = 0.42;
/** If the quick network puts both a gap and danger below these chances, the encoder is skipped. */
const PLAINLY_CLEAR = { missing: 0.3, danger: 0.05 };
/** The quick network errs more, so alone it must be this many times surer. */
const HURRIED_CAUTION = 3;
/** The two networks err on different messages, so their odds are multiplied, each to this power. */
const SAY = { encoder: 0.87, quick: 0.43 };
/** The quick network's weight in choosing which gap it is. */
const QUICK_ON_GAP = 0.25;
/** A false alarm only costs a question, so the bar is low. */
const IN_DANGER = 0.15;

export interface Judgement {
  /** The chance that no useful answer exists without a question. */
  score: number;
  gaps: Chances;
  inDanger: boolean;
  /** Undefined for a language that the catalogue lacks. */
  locale: Locale | undefined;
  tokens: TaggedToken[];
  hurried: boolean;
}

const oddsOf = ({ missing = 0 }: Chances) => missing / Math.max(1e-6, 1 - missing);

/** What the models make of a message, or undefined if the encoder is off. */
export async function judgeMessage(encoder: Encoder, conversation: Conversation): Promise<Judgement | undefined> {
  const passages = messagePassages(conversation);
  const quick = await encoder.glance(passages);
  if (!quick) return undefined;

  const inDoubt =
    (quick.need.missing ?? 0) >= PLAINLY_CLEAR.missing || (quick.danger.danger ?? 0) >= PLAINLY_CLEAR.danger;
  const needsReading = inDoubt || mayNameTerm(conversation.message);
  const hurried = needsReading && encoder.isBusy();
  const read = needsReading && !hurried ? await encoder.read(passages) : null;
  const { gap, danger } = read?.heads ?? quick;
  const odds =
    PRIOR_ODDS *
    (read
      ? oddsOf(read.heads.need) ** SAY.encoder * oddsOf(quick.need) ** SAY.quick
      : oddsOf(quick.need) / HURRIED_CAUTION);
  // The quick network goes by the words themselves, which tell a language better than their meaning does.
  const [language] = likeliest(quick.language);
  return {
    score: odds / (1 + odds),
    gaps: Object.fromEntries(
      Object.entries(gap).map(([id, chance]) => [id, chance + QUICK_ON_GAP * ((quick.gap[id] ?? 0) - chance)]),
    ),
    inDanger: (danger.danger ?? 0) >= IN_DANGER,
    locale: localeSchema.safeParse(language).data,
    tokens: read?.tokens ?? [],
    hurried,
  };
}
