import type { Token } from "../text/tokenize";
import { type Cue, CUE_TABLES, DEMAND_OPENERS, DEMAND_WORDS, OWN_CASE, REPEALS } from "./frame-words";
import type { KnownTopic } from "./topics";

/** What the shape of a complaint says of who decides, whatever service it mentions. */
export type Frame =
  /** A rule for everyone, which is the nation's to make. */
  | "law"
  /** Money that any level can spend or raise. */
  | "money"
  /** One household's bill, or the rules of one school or workplace. */
  | "own case"
  /** How a kind of business treats people, which either its owners or its licensers could change. */
  | "venues";

function asksForLaw(cues: Set<Cue>, tokens: Token[], topics: KnownTopic[]): boolean {
  const openers = tokens.filter(({ opensSentence }) => opensSentence).map(({ key }) => key);
  if (cues.has("law") || (cues.has("outlawed") && openers[0] === "make" && !cues.has("houseRule"))) return true;
  const demands = openers.some((key) => DEMAND_OPENERS.has(key)) || tokens.some(({ key }) => DEMAND_WORDS.has(key));
  if (!demands || tokens.some(({ key }) => OWN_CASE.has(key))) return false;
  return (
    cues.has("everyBody") ||
    cues.has("recognition") ||
    cues.has("concession") ||
    (cues.has("councilTax") && cues.has("overhaul")) ||
    (cues.has("powers") && topics.some(({ name }) => name === "policing")) ||
    (cues.has("regulations") && openers.some((key) => REPEALS.has(key)))
  );
}

export function findFrame(tokens: Token[], topics: KnownTopic[]): Frame | undefined {
  const cues = new Set(CUE_TABLES.flatMap((table) => table.scan(tokens).map(({ value }) => value)));
  if (asksForLaw(cues, tokens, topics)) return "law";
  if (cues.has("venue") && cues.has("misconduct")) return "venues";
  if (cues.has("localTax") ? !cues.has("overhaul") : cues.has("funding") && !cues.has("nationalSpending"))
    return "money";
  return cues.has("ownBill") || cues.has("houseRule") ? "own case" : undefined;
}
