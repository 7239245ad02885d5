import { oneOf, wordSet } from "../text/phrases";

export const DETERMINERS = wordSet(`a an the my your our his her its their this these those some any each every no
  another`);
export const PREPOSITIONS = wordSet(`about above across after against along among around as at before behind below
  between beyond by despite down during for from in inside into like near of off on onto out outside over per since than
  through to toward towards under until up upon versus via vs with within without`);
export const AUXILIARIES = wordSet(`am are be been being is was were do does did done doing have has had having can
  could may might must shall should will would`);
export const QUESTION_WORDS = wordSet("what who whom whose which when where why how");
export const SUBJECTS = wordSet("i you we he she it they");
/** Words that begin a new clause. */
export const LINKS = wordSet(`and but or so because if when while whenever unless although though after before since
  until once that then without whether where why how what who as than`);

export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...DETERMINERS,
  ...PREPOSITIONS,
  ...AUXILIARIES,
  ...QUESTION_WORDS,
  ...SUBJECTS,
  ...LINKS,
  ...wordSet(`me him us them mine yours ours hers theirs myself yourself himself herself itself ourselves themselves not
    nor there here one ones all both either neither other others such much many more most less least few very too also
    just only even still yet again ever never always now really please something anything nothing everything someone
    anyone everyone somebody anybody nobody everybody else whatever whichever same own ok okay yes hi hello hey thanks
    um uh hmm oh`),
]);

export const NUMBER_WORDS = wordSet(`zero two three four five six seven eight nine ten eleven twelve fifteen twenty
  thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen`);

/** Capitalised, yet they name no subject. */
export const CALENDAR_WORDS = wordSet(`monday tuesday wednesday thursday friday saturday sunday january february march
  april june july august september october november december`);

/** Common in other languages written in Latin letters, and rare in English. */
export const FOREIGN_WORDS = wordSet(`el los las una que qué por para como cómo cuál es está del y le les une des est
  et du pour dans vous je quel quelle il der das und ist ein eine nicht ich wie mit sie zu von che di della sono não
  uma você é het een van wat och är att jest się nie bir ve yang apa ini và là của de la en se`);

const OPENER =
  oneOf(`(?:hi|hello|hey)(?: there)?, hiya, yo, ok, okay, so, um+, uh+, hmm+, well, oh, wow, cool, great, nice, interesting, sounds good, please, thanks, sorry, kindly, also,
  good (?:morning|afternoon|evening), quick question, just wondering, i was wondering(?: if you could)?, by the way, btw,
  (?:can|could|would|will) you, i (?:need|want|would like) you to, do you know, any idea, i (?:want|need|would like) to know,
  tell me(?= (?:what|who|when|where|why|how|which) )`);
const CLOSER = oneOf("please, thanks, thank you, for me, asap, real quick, lol, thanks in advance");

/** Politeness around a request. */
export const COURTESY = { before: new RegExp(`^(?:${OPENER} ){1,4}`), after: new RegExp(`(?: ${CLOSER}){1,2}$`) };
/** In "how do you say thank you", the thanks are the subject. */
export const QUOTES_COURTESY = /\b(?:say|spell|translate|for|to) (?:please|thanks|thank you)$/;
