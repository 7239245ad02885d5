import { phrases } from "../text/phrases";
import { wordSet } from "../text/word-set";

const TROUBLE = "problem|problems|issue|issues|objection|objections|complaint|complaints|doubt|doubts|mistakes|errors";
const THERE_IS_NO = "[i|that|it|there] [have|is|are|see|do|will|would] (no|not) [have|be|see] [a|any|more|further]";
const WITH_IT = "[at all] [here|there|for me|from me|(with|about) (it|that)]";
const NO_TROUBLE = `${THERE_IS_NO} (${TROUBLE}) ${WITH_IT}|[there is|i see] nothing [is] wrong ${WITH_IT}|[i] can not (argue with that|complain)`;
const NO_CHANGE =
  `${THERE_IS_NO} (changes|corrections) [are] [needed|necessary|required|to make] ${WITH_IT}|` +
  `([i] (would|do) not|no need to) change (anything|a thing)|[there is] nothing (to|i would) (change|correct) ${WITH_IT}`;

/** These pass details that were put up for checking. To an offer, they could as well decline it. */
export const UNCHANGED = phrases(NO_CHANGE);
/** To an offer of a change, these are a reason to decline it. */
export const AS_IT_IS = phrases("(as|the way|how) (it is|they are)|as is|(good|fine|great|perfect|ok) already");
export const CONTENTED = phrases(
  NO_CHANGE,
  "nothing [is] wrong|(happy|satisfied|pleased|delighted) with|i will take it",
);
/** To one of these, "no problem" is a no. */
export const ASKING_OF_TROUBLE = phrases(`any (${TROUBLE})|(anything|something) wrong|(do|would) you mind`);
export const OFFERS = phrases("(shall|should|can|may) (i|we)|(do|would) you|want me|change|changes|wrong");

/** These say yes, whatever harmless words follow. */
export const FIRM_YES = phrases(
  "[hell|heck] (yes|yeah)|aye|affirmative|of course|sure thing|by all means|(sure|absolutely|definitely|certainly) (i|we|let us|please)",
);

/** These say yes too, but also open sentences that do not: "ok, so how do I…", "right now I am busy". */
export const SOFT_YES = phrases(
  "ok|sure|all right|absolutely|definitely|certainly|indeed|exactly|correct|right|fine|perfect|great|go ahead|do it",
  "[that] (sounds|looks|seems) (good|great|fine|right)|that (works|is (fine|right|correct|good|great))",
);

/** Whole replies that say yes, some with a negative word in them. */
export const YES_IDIOMS = phrases(
  "why yes|yessir|correcto|[that] makes sense|i will take it|you bet i (do|am)|(could|would) you [please]",
  "i (would (like|love)|[do] want) (that|[you] to [do (it|that|so)]|it)|please|(that|it) (checks out|is so|suits me)|that is what i (want|need|meant|wanted)",
  "y|k|uh huh|mhm|mm hmm|roger [that]|you bet|yes sir|make it so|go (for it|on)|carry on|10 4|okey dokey|ok dokey",
  "[yes|yeah|sure|ok] (why not|no (problem|doubt|objection|objections)|not a problem|[i] do not see why not|without a doubt) [go ahead|do it]",
  "[yes|yeah] [that is|it is|you are] not (false|wrong|incorrect)",
  "i [really|sure|certainly] (do|am|would|did|will)|(that|it|this) (will|would|should) (work|do) [for me]|it is|(i (think|guess|suppose|believe)) so|that is (it|the one)|you (got|nailed) it|spot on",
  "[let us|you can|go ahead and] do (it|that|so) [now]|do|let us go|[yes|yeah|sure|ok] (can|could|would) you [please] do (it|that|so)",
);

/** These say yes as well, but not to a deletion, where "I love it" means the opposite. */
export const APPROVALS = phrases(
  "[it|that] could not be better|[i] (could|can) not agree more|[i|you|we] might as well|thumbs up|(i think|i guess) you should|(i am|count me) in",
  "[that] sounds (fun|like (fun|a plan))|[that is|it is] a deal|[that|it|everything] (is|seems|looks) [to be] in order|[correct|right] on (all counts|the money)",
  NO_TROUBLE,
  "(i|we) (will|can|would) (go with|take|accept) (that|it|this) [one]|i want (exactly|just) that|will do|all clear|i think i would like (to|that)",
  "(that|this) (is|was) (my|the) (plan|wish|intention|request|idea|choice)|[i guess] that will have to do|[it|that] works like a charm",
  "[now] [i (think|believe)] (you [have] (got|nailed)|you have|nailed) it|(love|i like) (it|that)|that is (more like it|[much] better)|(good|great|nice) job",
  "i (think|guess|believe) i (will|do|would)|why do not you [go ahead|do (it|that)]|please and thank you|i am (certain|positive) [it is]",
  "[that|it] fits the bill|you said it|you are on the money|(that|it) is (a fact|the truth)|neat|sweet",
  "(that|it|this) (will|would|should|is [definitely] going to) work [out] [for (me|us)]|[yes|yeah|sure] why do not you",
);

export const APPROVING_WORDS = wordSet(`
  yes yeah ok sure absolutely definitely certainly indeed exactly exact precisely correct correctly right true accurate fine
  good great perfect perfectly excellent wonderful fantastic amazing awesome cool lovely brilliant nice agreed agree confirm
  confirmed approve approved accept accepted granted proceed continue ahead works affirmative affirm concur valid factual properly positively positive totally gladly bingo
  ideal terrific superb splendid marvelous marvellous fabulous outstanding super acceptable satisfactory suitable agreeable
  happy convenient winner confirming confirmation swell satisfied pleased delighted suits accurately
`);

/** Words that may stand in a yes without changing what is agreed to. */
export const HARMLESS_WORDS = wordSet(`
  i am it is that this the a was would will should be do does can you have are me my to for with by and so very really quite
  just please thank sounds sound seems looks like love want wish need go let us now all much think believe say said got get
  answer response work suits idea plan one what meant permission course too as well of thing sir understood
`);

/** More such words, which are too loose for a deletion: "everything", "those". */
export const VERDICT_WORDS = wordSet(`
  everything those these them some there details detail information info statement case choice arrangement needs
  pretty completely entirely most more than seem look has were your understanding done stated asked requested wanted
  needed on an about sure complete finalize finalise know noted given facts straight certain us at
`);

/** These find fault, whatever is spoken of. */
export const FAULTING_WORDS = wordSet(`
  wrong wrongly incorrect incorrectly false untrue invalid inaccurate erroneous mistake mistaken error unacceptable messed
  misunderstood
`);

export const NO_OPENERS = phrases(
  "[hell|heck|god] no|negative|never|not (really|now|yet|quite|exactly|at all|today|right now|at (the|this) (moment|time))",
);

export const NO_IDIOMS = phrases(
  "[i am going to|i think i will] (pass|wait [a (bit|while)])|[maybe] in the future [maybe]|[that is] enough|[i have|i] decided (against (it|that)|not to)|i doubt (it|that)|thumbs down|hold it|[let us|i will|i would rather] stay here|count me out",
  "n|invalid|false|wrong|incorrect|nuh uh|uh uh|nada|not|[i will] pass|[i would] (rather|prefer) not [to]",
  "[maybe|perhaps] (later [on]|(some other|next) (time|day)|in a (bit|while))|(maybe|perhaps) another (time|day)",
  "(later|in a (bit|while)) (maybe|perhaps)|(i would like to|i will|let us) wait [a (bit|while)]",
  "(absolutely|definitely|certainly|of course|probably|maybe|perhaps|better|let us|i (think|guess|hope)|i am afraid) not",
  "[i] (do not|would not) (think so|want (to|it|that|this))|[i] (do|am|would|did) not|[i] (disagree|decline|refuse|reject) [it]",
  "(keep|leave) (it|them|that|this) [alone|be|as [it] is|for now|there|open]|(cancel|stop) it|hold off [on (it|that|this)] [for now]",
);

/** These decline an offer, and say nothing certain to "Are you tired?" */
export const SELF_REPORTS = phrases(
  "(i am|we are|i feel) [all|just|perfectly|quite|really|totally] (good|fine|ok|great|all right|set) [[for] now|as (i am|it is)]",
);

export const REFUSING_WORDS: ReadonlySet<string> = new Set([
  ...FAULTING_WORDS,
  ...wordSet("no not never lie negative disagree cancel stop abort reject decline nothing none neither"),
]);

/** Words that take back or put off a yes. */
const DOUBTING_WORDS = wordSet(`
  maybe perhaps possibly might wait hold later keep leave kidding joking jk sarcasm doubt unsure instead rather other
  another different whatever
`);

/** After a yes, these have innocent uses too ("yes, hold the table"), so they block only a deletion. */
export const MILD_DOUBTS = wordSet("hold leave rather other another different");
export const HOLDING_BACK = phrases("hold (on|off|up)|leave (it|that|them)|would rather|(other|another|different) one");

export const isDoubt = (word: string): boolean => REFUSING_WORDS.has(word) || DOUBTING_WORDS.has(word);

/** Negative in form, these only strengthen the yes before them. */
export const REASSURANCES = phrases(
  NO_TROUBLE,
  NO_CHANGE,
  "[i] do not (need (it|them|that|this) [anymore|any more|any longer]|mind [at all])|[i] no longer need (it|them)|[i] can not wait",
  "[i] can not think of (a|anything) better|no worries|why not|why would not i|nothing (else|to add)|[that is] not bad",
);

/** What may come before the verb of an offer that is taken up. */
export const REQUEST_FRAMES = phrases(
  "you (can|may)|let us|help me [to]|(i am|we are) (ready to|interested in)|(can|could|would|will) you [please]|go and|do|i [do|really] (want|need|wish|would [really] (like|love)) [you] to",
);
/** Praise after one of these is only wished for: "I need it to be perfect". */
export const WISHING = phrases("(i|we) [do|really] (want|need|wish|would like)");
/** These send an offered action elsewhere, or widen it. */
export const REDIRECTIONS = phrases(
  "(send|email|mail|forward|call|phone|ring|make) (me|us)|(send|email|mail|forward|give) (it|that|them|this) to (me|us)|see you|(them|it) all",
);
export const COMPLETING_VERBS = wordSet("complete finalize finalise");
export const LAST_WORD_YES = phrases("[so] (yes|yeah|[let us] do it|go ahead|go for it)");
export const EVERYDAY_VERBS = wordSet("open keep send use show make try find search put take");

export const CONSENTS = phrases(
  "[i] (confirm|agree|approve|accept) [it|that]|confirmed|agreed|approved|proceed|continue|i am sure|go right ahead",
);
export const REMOVING_WORDS = wordSet("delete remove erase rid trash bin wipe nuke gone");
export const REMOVALS = phrases("(remove|erase|trash|bin|wipe|get rid of) (it|this|that)");
export const WIDENINGS = phrases("(delete|remove|erase|them|it) all|all (my|the|of)|too|as well");

export const CONDITION_OPENERS = phrases(
  "but|only|if|unless|except|provided|providing|assuming|though|although|however|after|once|until|when|(as|so) long as|on condition",
  "tomorrow|tonight|next (week|month|year)|[on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday)",
);

/** "Yes, but not now" is a no. */
export const POSTPONEMENTS = phrases(
  "not for the time being|hold off|would rather wait|not [for|right|just] (now|yet|today|at present|at (the|this) [present] (moment|time|point))|(maybe|perhaps) [at] [a] (later|another)|some other time",
);

/** With a negative, these put an offer off: "no booking yet". */
export const FOR_THE_PRESENT = phrases("yet|(for|right) now|currently|at (present|(the|this) (moment|time|point))");
export const DOING_IT_LATER = phrases("(i|we) (will|may|might|can)");

export const SARCASM = phrases("(yeah|sure|oh) right|yeah sure right|as if");

/** A question with one of these confirms something that loses data. */
export const DESTRUCTIVE_WORDS = wordSet(`
  delete deleting deleted deletion remove removing erase erasing discard overwrite wipe clear destroy reset forget permanently
`);

/** A no when nothing new follows: "don't delete it", "I would not like to book". */
export const FORBIDDING_OPENERS = phrases(
  "do not|(i|we) (do|would|will) not [really] (want|like|need|wish|require)|(i am|we are) not (interested|ready|going to)|i can not agree|i (say|said|am saying|vote) no",
);

/** Among things to delete, an option named beside one of these is the one to spare. */
export const SPARING_WORDS = wordSet("keep leave save spare need");

/** These refuse, unless they are the very thing offered. */
export const TWO_SIDED_VERBS = wordSet("keep leave cancel stop hold");
export const MENTAL_VERBS = wordSet("know get follow mind care");
export const FALSE_NOS = phrases(`no (idea|clue|worries|one|changes|${TROUBLE})`);
export const DOUBLE_NEGATIVES = phrases(
  "(never|not) (say no|refuse|disagree|object|be (better|happier|more))|not (half|bad)|(nothing|not) [is] wrong",
);
export const TURNS_TO_YES = phrases("yes|yeah|go ahead|proceed|(just|please) do it");
export const CONFIRMATIONS = phrases("(that|it) is (right|correct)");

/** These read like a request to explain, but it is we who misunderstood. */
export const CORRECTIONS = phrases(
  "you (do|did|have) not [quite|really] (understand|understood|get|got|hear|interpret)|you (misheard|misunderstood|misread)",
  "i did not (mean|say|ask [for]|want|(tell|ask) you to do) (that|this|it)",
);
