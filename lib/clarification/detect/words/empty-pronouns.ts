import { oneOf, wordSet } from "../text/phrases";

const upTo = (count: number) => `(?:\\S+ ){0,${count}}`;
const MODAL = oneOf("is, was, be, would, will, does, did, can, could, might, may, has, should");
const CLAUSE = `(?:to(?! (?:the|an?|my|your|our|\\w+[^su]s)\\b)|that|(?:if|when)(?! (?:\\w{3,}ed|used|taken|eaten|given|left)\\b)|whether|how|why|what) \\S+`;
/** After these, "to" is a preposition and "it" is a real thing. */
const NOT_JUDGING = `(?!(?:(?:first |ever |often |still |also |\\w+ly )?(?!consider|recommend|advis|allow|permitt|requir|believ|expect|complicat|need)\\w+ed|(?:first )?brought|similar|different|able|likely(?= to (?!rain|snow))|enough|the (?:first|last|only)(?= to)|made|known|sold|spread|native|close|next|toxic|unique|harmful|poisonous|resistant|immune|attractive|available|relevant|superior|comparable|going(?! to be))\\b)`;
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
  "it going to (?:hurt|take|cost|help) (?:\\S+ ){0,2}(?:to|if) \\S+",
  "(?<=(?:not get|believe) )it \\S+",
  // How hard is it to learn Czech?
  `(?<=how \\S+ (?:is|was|would|will) )it (?:be )?(?:${CLAUSE}|from \\S+)`,
  // It is hard to focus. It seems that nobody cares.
  `it (?:is|was|(?:would|will|can|might) be|seems?|feels?|has been|hurts?|looks|sounds|turns out|appears) ${NOT_JUDGING}(?:${upTo(4)}${CLAUSE}|like \\S+)`,
  // How long does it take to boil an egg?
  `(?<=${MODAL} )(?!(?<=how \\S+ )it help)it ${upTo(1)}(?:take|cost|mean|matter|hurt|feel|help|make sense|pay|seem|look like|require) ${upTo(3)}(?:to|if|when|that|whether|like|which|what|how|for ${upTo(3)}to) \\S+`,
  "it (?:takes|took|costs|means|matters(?= )|will take|would take|would cost|depends|that|comes to|you|i)",
  // Will it rain? How cold does it get in Oslo? What time is it?
  `it (?:(?:is|was|will|going to|be|ever|still|not|so|too|really|gets?|getting) ){0,4}${WEATHER}`,
  "(?<=how (?:cold|hot|warm|dark|humid) (?:does|can|will) )it get (?:in|on|at|during)",
  "(?<=(?:time|day|date|year|month|season|week|temperature|hot|cold|late|zone|weather)(?: \\S+ the \\S+)? (?:is|was|will) )it",
  `it (?:is )?(?:a |my )?${OCCASION}`,
  // It's my first day tomorrow, any tips?
  "^it (?:is|has been|will be) (?:my|our|an?|almost|nearly|been) \\S+",
  // Is it true bats are blind? Why is it called a hamburger? Is it affect or effect?
  "it (?:is )?(?:true|just me|me or|time|called (?:when|if)|worth \\w+ing|a good idea|my first) \\S+",
  // Is it normal for a cat to snore? But not "is it normal in babies?"
  `it (?:is )?(?:possible|ok|okay|normal) (?!(?:in|for|during|with|after) (?!${upTo(12)}(?:to|that|if|when) ))\\S+`,
  // What is it like in Peru? But not "is it like the flu?" or "what is it like in winter?"
  "(?<!^is )it (?:is )?like (?!(?:in|during|at) (?:the )?(?:summer|winter|spring|autumn|fall|night)$|now$|today$|inside$)\\S+",
  "(?<=why (?:is|was) )it called \\S+",
  `(?<=is )it (?!(?:good|bad|safe|legal|real|free|easy|hard|cheap|healthy|rare|common|\\w{3,}(?:ic|al|ous|ble)) )\\S+ ${upTo(1)}or \\S+$`,
  "(?<=(?:appreciate|love|like|hate|call) )it (?:if|when)",
  "(?<=in (?:the )?\\S+ does )it (?:say|talk|mention)",
  "(?<=(?:find|make|makes|made|keep|found) )it (?:so )?(?:hard|easy|easier|difficult|possible|short|brief|simple|to)",
  "(?<=(?:take|stand) )it (?:anymore|any more|easy|slow)",
];
/** In "is it safe to eat?", "it" is what is eaten. */
const TAKES_OBJECT =
  oneOf(`eat, use, drink, take, buy, watch, read, install, wear, make, fix, learn, do, touch, keep, grow, treat, get there,
  visit, build, (?<=(?:expensive|cheap|cost) to )run, repair, replace, maintain, operate, join, own, attend, enter, detect, diagnose, cure, prevent, avoid, remove,
  produce, manufacture, find, get, obtain, catch, raise, train, clean, store, prepare, understand, master, set up, implement,
  measure, control, manage, consume, handle, play, climb, reach, complete, finish, sell, rent, insure, recycle, spot, solve,
  (?:get|care|look|live|deal|work|apply|pay|qualify) (?:into|in|for|after|with), get rid of`);
/** In "how long does it take to heal?", "it" is what heals. */
const HAPPENS =
  oneOf(`work, heal, charge, dry, cook, bake, mature, develop, form, spread, set, arrive, ship, load, recover,
  decompose, ripen, bloom, hatch, digest, kick in, wear off, go away, take effect, show, orbit`);
/** Unlike "eat", these cannot do without an object: "is it safe to use on wood?" */
const NEEDS_OBJECT = "(?:(?:use|install|wear) (?:on|in|at|around|near|before|after)|take (?:before|at))";
const LACKS_OBJECT = `it (?!(?:cost|take) for |(?:ever )?too (?:late|early|soon) )(?:${upTo(2)}to ${NEEDS_OBJECT} |${upTo(4)}to ${TAKES_OBJECT}(?:$| (?:every day|daily|at home|raw)$)|${upTo(2)}to ${TAKES_OBJECT} (?:while|during|with|if|when) |(?:\\S+ )?take to ${HAPPENS}$)`;

/** Matches from an "it" that stands for nothing. Set `lastIndex` to where the word starts. */
export const EMPTY_IT = new RegExp(`(?!${LACKS_OBJECT})(?:${EMPTY_USES.join("|")})(?![^ ])`, "y");

const HABIT =
  oneOf(`(?:start|stop) \\w+ing, speak, call, say, make, made, build, built, celebrate, film, filmed, sell, put, measure,
  decide, test, train, invent, discover`);
/** Any creature does these, so it takes a setting to make them general: "how do they get salt out of the sea?" */
const DEED = oneOf("use, eat, drink, play, get, know, catch, grow, wear, drive");

/** Matches from a "they" that means people at large: "how do they make glass". */
export const GENERIC_THEY = new RegExp(
  `^they say \\S|(?<!^(?:did|do|will|have|can) )they (?:${HABIT}|(?:catch|grow|know)(?= \\S+ \\S)|${DEED}(?= ${upTo(4)}(?:in|into|on|at|out|for|how|what) \\S)) (?!(?:it|that|this|money|decisions|friends|nests|webs|in|for|to|on|with|from|up|so)\\b)\\S`,
  "y",
);

/** After these, "to" and a noun say who or what is affected: "is it important to society?" */
export const MATTERS_TO = wordSet("important essential vital crucial valuable beneficial dangerous damaging deadly");
