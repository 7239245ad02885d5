import { likeliest } from "@/lib/encoder/read-output";
import { type Scope, scopeSchema, type TargetType, targetTypeSchema } from "@/lib/protocol/civic";
import type { KnownName } from "../countries/find-names";
import { hasStateGovernment } from "../countries/has-state-government";
import { type Area, stateOf } from "../places/area";
import { PARTY_LABELS } from "../questions/party-labels";
import { type Topic, TOPIC_LABELS } from "../topics";
import { CONFIDENCE, type Guess, isLikely, scopeOf } from "./reading";
import type { TaggedText } from "./tagged-text";

type Heads = TaggedText["heads"];

/** Below this chance a topic is left out, since a wrong one brings the wrong regulator. */
const TOPIC = 0.3;
/** The chance at which one target is clearly ahead. Two that are equally plausible get about 0.55 and 0.45. */
const LEANS = 0.6;
const OUTWEIGHS_NAME = 0.85;

const isNoTowns = (heads: Heads) => PARTY_LABELS[readTopics(heads).topic]?.noTown === true;

/** With the encoder off, everything is open, and so it is asked. */
export function readTarget(
  heads: Heads,
  known: KnownName | undefined,
  scope: Guess<Scope>,
  isSpecific: boolean,
): Guess<TargetType> {
  if (!heads) return { value: "government", confidence: CONFIDENCE.open };
  const [name, confidence] = likeliest(heads.target);
  const guess = { value: targetTypeSchema.parse(name), confidence };
  // A vague complaint leaves its level open too. Where the level is clear, a lean is enough, and any lean
  // will do if the writer has said where, or who is to blame.
  if (!known)
    return isLikely(scope) && (isSpecific || confidence >= LEANS)
      ? { ...guess, confidence: Math.max(confidence, CONFIDENCE.likely) }
      : guess;
  const kind = known.kind === "seat" || known.kind === "scheme" ? "government" : known.kind;
  // "Ban TikTok" names a company, but asks a government to act.
  const isPublic = known.kind === "seat" || known.kind === "government";
  if (kind !== guess.value && confidence >= OUTWEIGHS_NAME && !isPublic) return guess;
  return { value: kind, confidence: CONFIDENCE.stated };
}

interface Setting {
  country: string;
  /** The place that the complaint itself names. */
  place: Area | undefined;
  home: Area | null;
  known: KnownName | undefined;
  /** The complaint says who is to blame or should act. */
  blames: boolean;
}

/** How sure it is that a matter with no place is the nation's. */
function ofTheNation(heads: NonNullable<Heads>, chance: number, state: number, blames: boolean): number {
  if (blames) return Math.max(chance, CONFIDENCE.likely);
  // For tuition or debt, "local" means one college or company, so when a government should act, only a state is a rival.
  if (isNoTowns(heads) && (heads.target.government ?? 0) >= LEANS) return 1 - state;
  return chance;
}

export function readScope(heads: Heads, setting: Setting): Guess<Scope> {
  const { country, place, home, known } = setting;
  if (!heads) return { value: place ? scopeOf(place) : "local", confidence: CONFIDENCE.open };
  const { local = 0, state = 0, national = 0, international = 0 } = heads.scope;
  const region = stateOf(place ?? home);
  const isGoverned = hasStateGovernment(country, region);
  // The nation's offices take up foreign policy too, and whatever has no regional government to go to.
  const top = international > national ? "international" : "national";
  const chances = { local, state: isGoverned ? state : 0, [top]: national + international + (isGoverned ? 0 : state) };
  const [name, confidence] = likeliest(chances);
  const guess = { value: scopeSchema.parse(name), confidence };

  if (known?.kind === "seat" || known?.kind === "government")
    return { value: known.scope === "national" ? top : known.scope, confidence: CONFIDENCE.stated };
  if (!place) {
    // Towns do not decide topics such as tuition, so an unsure "local" is replaced with "national".
    const isTooLow = guess.value === "local" && !isLikely(guess) && isNoTowns(heads);
    if (guess.value !== top && !isTooLow) return guess;
    const blames = setting.blames && !isTooLow;
    return { value: top, confidence: ofTheNation(heads, chances[top] ?? 0, chances.state, blames) };
  }
  // A named place settles an unsure level. A complaint about a whole state or country is not sent to a town.
  const own = place.level === "state" && !isGoverned ? "national" : scopeOf(place);
  const isWider = guess.value === "local" && (own === "national" || (own === "state" && confidence < CONFIDENCE.known));
  // With a town named and no one blamed, the town comes first. A state agency for the topic is listed either way.
  const isTowns = own === "local" && guess.value === "state" && !setting.blames && confidence < CONFIDENCE.known;
  if (isWider || isTowns || (place.level === "country" && guess.value === "state"))
    return { value: own, confidence: CONFIDENCE.likely };
  return isLikely(guess)
    ? guess
    : { value: confidence > CONFIDENCE.open ? guess.value : own, confidence: CONFIDENCE.likely };
}

const isTopic = (name: string): name is Topic => Object.hasOwn(TOPIC_LABELS, name);

export function readTopics(heads: Heads): { topic: Topic; otherTopics: Topic[] } {
  // "The mayor should act" has no topic, so one must also be twice as likely as none.
  const least = Math.max(TOPIC, 2 * (heads?.topic.other ?? 0));
  const [topic = "other", ...otherTopics] = Object.entries(heads?.topic ?? {})
    .sort((a, b) => b[1] - a[1])
    .flatMap(([name, chance]) => (isTopic(name) && chance >= least ? [name] : []));
  return { topic, otherTopics };
}
