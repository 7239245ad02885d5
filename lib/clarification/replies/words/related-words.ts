import { wordSet } from "../text/word-set";

/** Words that a label may have, each with everyday words that mean it or a kind of it. */
const RELATED: Record<string, string> = {
  "music musical": "concert gig band song album singer jazz rock pop rap blues opera orchestra",
  "sport sports sporting": "game match football soccer baseball basketball hockey tennis golf rugby cricket athletic",
  "film movie": "film movie cinema",
  "book novel": "book novel paperback",
  "theater theatre": "theater theatre play drama stage broadway",
  "singer musician": "singer musician vocalist frontman",
  "god goddess": "deity myth mythology",
  planet: "space astronomy solar orbit",
  element: "chemical chemistry periodic",
  "number math maths": "math maths mathematics numeral integer arithmetic",
  "company business corporate": "company business firm corporation",
  animal: "creature wildlife species",
  dentist: "dental tooth teeth",
  dermatologist: "skin",
  "ophthalmologist optician optometrist": "eye vision",
  cardiologist: "heart",
  "rent rental": "lease leasing",
  "buy purchase": "buy purchase sale",
  round: "return",
  checking: "chequing",
  "small compact short brief": "small little tiny compact short brief concise",
  "large big full long detailed": "large big huge long lengthy detailed thorough",
  "standard regular normal medium": "standard regular normal ordinary medium average midsize",
  "luxury premium": "luxury luxurious premium fancy deluxe upscale",
  "cheap inexpensive budget economy": "cheap inexpensive affordable budget economical",
  "expensive pricey": "expensive pricey costly",
  "shared pool": "shared carpool",
  "casual informal friendly": "casual informal relaxed chatty",
  government: "politician lawmaker legislator legislature mayor governor senator congress parliament council hall",
  landlord: "landlady owner",
  employer: "boss",
  nationwide: "national nationally nation country countrywide everywhere",
};

export const RELATED_WORDS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries(RELATED).flatMap(([heads, words]) => heads.split(" ").map((head) => [head, wordSet(words)])),
);

/** These round out a name without changing what it names: "a skin doctor", "the whole country". */
export const ROUNDING_WORDS = wordSet(`
  doctor specialist appointment event show live size sized whole entire across city local property ticket
`);

/** After one of these comes a place or a time. */
export const ASIDE_OPENERS = wordSet("in near nearby around on at");

/** What a person may wish to do with an option: "I like watching games". */
export const PASTIMES = wordSet("watch attend enjoy listen hear catch visit fancy lot");

/** Verbs, and their nouns, that take up one another's offer: "reserve it", to "Shall I book it?" */
export const SAME_ACTIONS = [
  "buy purchase book reserve order get grab make reservation booking tickets seats",
  "book reserve rent renting rental reservation booking",
  "open show see view display",
  "send email mail forward submit",
  "play watch hear listen start",
  "schedule arrange book make appointment",
  "call phone ring dial",
  "save store",
].map(wordSet);

/** In a question, these could offer anything: "Shall I make it shorter?" */
export const LIGHT_VERBS = wordSet("make get grab start");
