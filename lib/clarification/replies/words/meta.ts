import { phrases } from "../text/phrases";
import { wordSet } from "../text/word-set";

/** The fixed list. It also holds a lone question mark, which has no words. */
export const META_PHRASES = phrases(
  "what do you mean|explain [that]|help [me understand]|what are my options|what is the difference",
  "huh|what|not sure|i do not know",
);

/** Words for talking about a question itself. */
export const META_WORDS = wordSet(`
  mean means meant meaning explain explanation clarify clarification elaborate rephrase reword repeat repeated restate understand
  difference differences differ different distinction compare versus vs options option choices choice alternatives question
  ask asking asked matter matters happen happens undo undone reversible reversed permanent permanently irreversible
  recover restore consequences confused confusing clear unclear example examples details detail info information context
  choose pick describe define refer referring involve entail imply simpler
`);

/** Words that may stand in such a question without making it one about something else. */
export const META_COMPANIONS = wordSet(`
  exactly precisely between know sure later afterwards after back lose lost gone forever safe first two three four these
  bit little last previous message response sentence further words word terms plain english simple simply help change available supposed come stand idea clue
  affect affected else recommend suggest suggested recommended click press decide tell once less note notes chat conversation workspace messages files data location inside contain contains
  newer older bigger smaller longer shorter easier faster cheaper recent slowly properly fully briefly heck hell earth
`);

export const POINTING_WORDS = wordSet("that this it those these they them which each why");

export const EXPLANATION_OPENERS = phrases(
  "explain|clarify|elaborate|rephrase|reword|repeat|restate|describe|define|compare|meaning|difference",
  "tell me (more|what|why|which|how|the difference)|more (info|information|detail|details|context)",
  "help me (understand|choose|decide|pick)|remind me",
  "[i] [am] [really|still] (do not|not) [really|quite] (know|understand|get|follow|sure) (what|which|why|how|who|the)",
  "[i] (do not|did not) understand|[i have] (no idea|no clue) (what|which|who)|[i have] never heard of",
);

/** A question in form that proposes an answer: "how about the second?" */
export const PROPOSALS = phrases(
  "(how|what) about|why not",
  "(can|could|may|shall) (i|we) [please|just] (have|get|go|do|use|try|take|pick|choose|see|watch|open)",
  "(can|could|would|will) you [please|just] (do|use|open|go|pick|choose|select|try|take|make|send|find|check|get|show|play|book|look|search|confirm|proceed)",
  "(is|are) there|do you have|help me (find|with the)|[(can|could) you] (recommend|suggest|list) (a|an|some)",
);

export const NOT_KNOWING = phrases(
  "[i] [really|honestly|still] do not [really|even] know [yet|which [one]|what to (say|pick|choose)|who|where|(his|her|their|its|the) name]",
  "[i am] [really|still] (not [really|too|quite|so|entirely] (sure|certain)|unsure|uncertain) [yet|which [one]|about (that|this|it)]",
  "[i] do not have (a|any) (idea|clue)",
  "[i] [still|really] (do|did|can) not [really|quite] (get|understand|follow) [it|that|this|you]",
  "[i have] no (idea|clue)|[i am] [so|a bit|still|totally] (confused|lost)|you ([have] lost|are losing|are confusing) me|eh|pardon [me]|[i] beg your pardon|come again|[just] one more time|excuse me",
);

/** Short questions back, whose words would otherwise pass for an answer or a subject. */
export const ASKING_BACK = phrases(
  "who|where|which [one]|how (exact|precise|specific) [do you (need|want) [it]|should i be]|(do|must) i [really] (have|need) to",
  "[do you (mean|want|need)] [my|the|a] (city|town|state|country|address|zip [code]) [or [my|the|a] (city|town|state|country|address|zip [code])]",
);

export const ASKING_WHY = phrases(
  "why (do|would) you [even] (need|want|have) (to know|my|that|this|it)|why (do you ask|are you asking)",
);

/** What follows one of these says whether "it" is our offer: "does that delete my notes too?" */
export const ASKING_OF_IT = phrases(
  "(does|will|would|can|could|is) (that|this|it|doing (that|so)) [also|really|still|be|going to]",
);

export const OUR_WORDS = phrases("you [just|have] (say|said|saying|mention|mentioned|wrote|told)");

export const HOW_TO = phrases("how (to|(do|can|would|should) (i|you|we))");

export const EXPLAINING = phrases("[(can|could) you] (explain|define|describe|help me understand|tell me more about)");

export const ASKING_CONTENTS = phrases("what is in");

export const RHETORICAL = phrases(
  "why would (not i|i not)|who would not|why yes|why do not you (go ahead|do (it|that))|(yes|yeah|sure) why do not you",
);
