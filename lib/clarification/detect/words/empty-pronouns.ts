import { oneOf } from "../text/phrases";

const upTo = (count: number) => `(?:\\S+ ){0,${count}}`;
const MODAL = oneOf("is, was, be, would, will, does, did, can, could, might, may, has, should");
const CLAUSE = `(?:to(?! (?:the|an?|my|your|our|\\w+[^su]s)\\b)|that|if|when|whether|how|why|what) \\S+`;
/** After these, "to" is a preposition and "it" is a real thing. */
const NOT_JUDGING = `(?!(?:(?:first |ever |often )?(?!consider|recommend|advis|allow|permitt|requir|believ|expect|complicat|need)\\w+ed|(?:first )?brought|similar|different|able|made|known|sold|spread|native|close|next|toxic|unique|going(?! to be))\\b)`;
const WEATHER = oneOf(`rain\\w*, snow\\w*, hail\\w*, sunny, cloudy, windy,
  (?:(?:cold|dark|warm|cool)(?:er)?|hot|hotter|humid|late|chilly|freezing)(?= out| in| at| today| tomorrow| here| during| so| earl| late| and| when)`);
const OCCASION = oneOf("leap year, holiday, full moon, birthday, (?:mon|tues|wednes|thurs|fri|satur|sun)day");

const EMPTY_USES = [
  // Is it safe to run barefoot? Would it be rude to leave?
  `(?<=(?:is|was) (?:not )?)it ${NOT_JUDGING}\\S+ ${upTo(4)}${CLAUSE}`,
  `(?<=${MODAL} )it be ${NOT_JUDGING}\\S+ ${upTo(3)}${CLAUSE}`,
  // Is it hard being a nurse? Is it summer in Chile? Why does it smell nice after rain?
  "(?<=is )it (?:hard|easy|fun|stressful|lonely|worth|expensive|weird|bad|safe) \\w{2,}ing \\S+",
  "it (?:is )?(?:already |still |almost )?(?:summer|winter|spring|autumn|fall|night|daytime|morning|midnight|noon|christmas|\\w+ber|\\w+uary)",
  `it (?:smells?|feels?) ${upTo(1)}(?:after|before|outside|at night)`,
  "(?<=(?:not get|believe) )it \\S+",
  // How hard is it to learn Czech?
  `(?<=how \\S+ (?:is|was|would|will) )it (?:be )?(?:${CLAUSE}|from \\S+)`,
  // It is hard to focus. It seems that nobody cares.
  `it (?:is|was|(?:would|will|can|might) be|seems?|feels?|has been|hurts?|looks|sounds|turns out|appears) ${NOT_JUDGING}(?:${upTo(4)}${CLAUSE}|like)`,
  // How long does it take to boil an egg?
  `(?<=${MODAL} )it ${upTo(1)}(?:take|cost|mean|matter|hurt|feel|help|make sense|pay|seem|look like|require) ${upTo(3)}(?:to|if|when|that|whether|like|which|what|how|for ${upTo(3)}to) \\S+`,
  "it (?:takes|took|costs|means|matters|will take|would take|would cost|depends|that|comes to|you|i)",
  // Will it rain? How cold does it get in Oslo? What time is it?
  `it (?:(?:is|was|will|going to|be|ever|still|not|so|too|really|gets?|getting) ){0,4}${WEATHER}`,
  "(?<=how (?:cold|hot|warm|dark|humid) (?:does|can|will) )it get (?:in|on|at|during)",
  "(?<=(?:time|day|date|year|month|season|week|temperature|hot|cold|late|zone|weather)(?: \\S+ the \\S+)? (?:is|was|will) )it",
  `it (?:is )?(?:a |my )?${OCCASION}`,
  // It's my first day tomorrow, any tips?
  "^it (?:is|has been|will be) (?:my|our|an?|almost|nearly|been) \\S+",
  // Is it true bats are blind? Why is it called a hamburger? Is it affect or effect?
  "it (?:is )?(?:true|possible|just me|me or|ok|okay|normal|time|like|called (?:when|if)|worth \\w+ing|a good idea|my first) \\S+",
  "(?<=why (?:is|was) )it called \\S+",
  `(?<=is )it \\S+ ${upTo(1)}or \\S+$`,
  "(?<=(?:appreciate|love|like|hate|call) )it (?:if|when)",
  "(?<=in (?:the )?\\S+ does )it (?:say|talk|mention)",
  "(?<=(?:find|make|makes|made|keep|found) )it (?:so )?(?:hard|easy|easier|difficult|possible|short|brief|simple|to)",
  "(?<=(?:take|stand) )it (?:anymore|any more|easy|slow)",
];
/** In "is it safe to eat?", "it" is what is eaten. */
const LACKS_OBJECT = `it ${upTo(2)}to ${oneOf("eat, use, drink, take, buy, watch, read, install, wear, make, fix, learn, do, touch, keep, grow, treat, get there, visit, build, run, repair, replace, maintain")}(?:$| (?:while|during|with|if|when) )`;

/** Matches from an "it" that stands for nothing. Set `lastIndex` to where the word starts. */
export const EMPTY_IT = new RegExp(`(?!${LACKS_OBJECT})(?:${EMPTY_USES.join("|")})(?![^ ])`, "y");

const HABIT =
  oneOf(`(?:start|stop) \\w+ing, speak, call, say, make, made, build, built, use, eat, drink, celebrate, film, filmed, play,
  sell, put, get, measure, know, decide, test, train, catch, grow, invent, discover, wear, drive`);

/** Matches from a "they" that means people at large: "how do they make glass". */
export const GENERIC_THEY = new RegExp(
  `(?<!^(?:did|do|will|have|can) )they ${HABIT} (?!(?:it|that|this|money|in|for|to|on|with|from|up|so)\\b)\\S`,
  "y",
);
