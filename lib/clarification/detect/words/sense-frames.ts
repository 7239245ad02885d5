import { oneOf } from "../text/phrases";

const TERM = "(?<article>(?:the|an?) )?(?<term>\\S+(?: \\S+)?)";
const ABOUT =
  oneOf(`(?:tell|teach) me(?: more| something| all| everything)? about, (?:i want to|i would like to) (?:know|learn) (?:more )?about, what do you know about,
  (?:(?:give me|i need|i want|i am looking for|find) )?(?:some )?(?:info|information|facts|details) (?:on|about), (?:the )?history of, explain, describe, look up, search for, talk about`);
const MEASURE = oneOf(
  `how (?:big|large|old|fast|heavy|hot|far|tall|long|much) (?:is|are), (?:where|when) (?:is|was|are), what is the (?:size|weight|mass|temperature|population|capital|price|history|origin|speed) of`,
);

/** Sentences that give no hint of which sense is meant, with a score for each balance of senses. */
export const SENSE_FRAMES = [
  { pattern: new RegExp(`^${TERM}$`), even: 0.75, leaning: 0.6, clear: 0.5 },
  { pattern: new RegExp(`^${ABOUT} ${TERM}$`), even: 0.6, leaning: 0.33, clear: 0 },
  { pattern: new RegExp(`^${TERM} (?:facts|info|information|history)$`), even: 0.6, leaning: 0.33, clear: 0 },
  { pattern: new RegExp(`^(?:what|who) (?:is|are|was) ${TERM}$`), even: 0.35, leaning: 0.22, clear: 0 },
  { pattern: new RegExp(`^${MEASURE} ${TERM}$`), even: 0.33, leaning: 0.22, clear: 0 },
];
