import { phrases } from "../text/phrases";
import { wordSet } from "../text/word-set";

export const FUNCTION_WORDS = wordSet(`
  a an the this that these those it they them their i me my mine myself we us our you your he him his she her
  am is are was were be been being do does did done doing have has had having will would shall should can could may might
  must to of in on at for with from by about as into over up out off than then so and or but nor if because too also very
  not neither none never no yes yeah ok there here what which who whom whose when where why how one ones some any each other all both
  just really quite only even still more most much such like let get got now again thing things something please thank
  um uh oh hmm well actually sorry
`);

/** Words that people wrap around a choice, and that say nothing of which one it is. */
export const CHOOSING_WORDS = wordSet(`
  want wanted wanting need needed mean meant meaning choose chose choosing pick picked select selected prefer preferred take
  use using try go going ahead open show see give tell say said think thought thinking guess believe suppose reckon asking
  asked talking referring refer looking look interested option options choice choices item number answer listed list mentioned
  sounds sound seems looks works work good great fine best better nice perfect right correct sure definitely probably
  obviously certainly clearly pretty course rather instead except anything everything wait make stick keep love send put
  written called named kind type sort version wrong either together way plain stuff mind find search mood
`);

const NOISES = "um|umm|uh|uhh|uhm|er|erm|ah|ahh|oh|ooh|hm|hmm|hmmm|mm|mmm|mmmm|oops|wow|ugh|lol|haha|hey|well|so";

const THANKS =
  "[many] thank you [very much|so much|a (lot|bunch|ton|million)|kindly|again] [for [all] (the|your) (help|assistance)|for (everything|asking|helping|checking|that)]";

export const OPENING_FILLERS = phrases(
  NOISES,
  "actually|honestly|please|just|but|and|then|damn|dammit|shit",
  "[i am] sorry",
  THANKS,
);

export const CLOSING_FILLERS = phrases(
  "please|then|though|bye|goodbye|sorry|lol|haha|honestly|tbh|actually|anyway",
  THANKS,
);

/** What may come before a question or a request without changing it. */
export const LEAD_INS = phrases(
  NOISES,
  "actually|please|just|but|and|also|now|ok|yes|yeah|no|wait|anyway|btw|sure|hi|hello",
  "[i am] sorry|thank you|all right|(hold|hang) on|by the way|quick question",
  "never mind [that]|forget (it|that)|(new|different|another|unrelated) (question|topic)",
  "what (i|you) [just|have] (said|say|wrote|suggested|want|meant) [now] (is|was|sounds)",
  "before (that|i answer|i choose|i decide)",
);

export const QUESTION_OPENERS = phrases(
  "what|which|who|whose|when|where|why|how",
  "(am|is|are|was|were|does|did|has|can|could|will|would|should|shall|may) [not] (i|you|we|it|that|this|they|these|those|there|the|my|he|she|any|anyone)",
  "(do|have) (i|you|we|they)",
);

export const OPEN_QUESTION_OPENERS = phrases("what|which|who|whose|when|where|why|how");

/** Verbs that ask for something to be made or explained, which no option's name turns into a choice. */
const TASK_VERBS =
  "write|draft|compose|create|generate|translate|summarise|summarize|explain|describe|define|compare|calculate|convert|solve|" +
  "fix|debug|rewrite|teach|recommend|suggest|plan|build|draw|help|remind|install|implement|proofread|brainstorm";

export const TASK_OPENERS = phrases(`[(can|could|would|will) you [please]] (${TASK_VERBS})`);

export const COMMAND_OPENERS = phrases(
  TASK_VERBS,
  "tell|show|give|find|search|look|list|make|get|play|set|turn|add|remove|delete|send|call|book|order|check|open|start|put",
  "watch|rent|buy|place|stop|tweet|post|text|go to|change|switch|schedule|read|rename|email|cancel|let me know|i (want|need|would like) (you to|to know|help)",
);

export const NEGATORS = wordSet("not never nor neither except without");
/** These spend a "not" before it reaches an option: "can't wait for Rome", "I don't mind Rome". */
export const DENIAL_ENDERS = wordSet("but so sure wait mind");
export const LATE_DENIALS = phrases("[one] (is|was|does|will) (not|wrong|incorrect)");
export const NEGATING_PAIRS = phrases(
  "(rather|other) than|instead of|(anything|everything|all|any|either) but|apart from",
);

/** What comes before an answer in a person's own words. */
export const ANSWER_FRAMES = phrases(
  "no|yes|yeah|ok|actually|well|oh|um|uh|hmm|sorry|but",
  "i (mean|meant|said)|i (am|was) (talking|asking|thinking) (about|of)|i (am|was) referring to",
  "(i am|we are|i live|we live|it is) [based|living|written] (in|from|for)|it is|i (use|am using)",
);

/** A reply that starts so states a wish, which may be for an option or for something new. */
export const WISH_OPENERS = phrases(
  "(i|we) [would|really|do] (want|need|like|love|prefer|enjoy|fancy|wish|feel like)",
  "(i am|we are) (looking|interested|after|into|searching|in the mood [for])|my (preference|preferred|favourite|favorite|choice)",
  "let us|(how|what) about|something|find|search|look for|(show|get) me|are there",
);

export const STATE_QUESTIONS = phrases("(are|were|do|did|have) you|your");
export const PROPOSING = phrases("want|need|wish|like to|interested|(ok|fine|good|happy) with|sure|ready|agree");

export const NEEDING_TO = phrases("(i|we) [will] (need|must|have|want|would like) [you] [to]");
export const LATE_REQUESTS = phrases(
  "please|(can|could|will|would) you|(what|when|how|where) (do|should|can) i|(do|can|should) i",
);

export const COUNTER_OFFERS = phrases("(how|what) about|instead|would (rather|prefer)");

/** A yes/no question with one of these offers something or checks what was meant. Any other asks about the person. */
export const OFFERS_AND_CHECKS = phrases("i|me|mean|asking|right|correct|confirm|would you like");

/** A reply that starts so tells us something, and asks for nothing. */
export const SUBJECTS = wordSet("i we my our it that this they he she there the a an not no only just most some");

export const CORRECTING_WORDS = wordSet("wait actually sorry no oops");
export const COMPARING_WORDS = wordSet("or than over is like if");
export const JOINING_WORDS = wordSet("and also not well");
