import { phrases } from "../text/phrases";
import { wordSet } from "../text/word-set";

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

export const APPROVING_WORDS = wordSet(`
  yes yeah ok sure absolutely definitely certainly indeed exactly exact precisely correct correctly right true accurate fine
  good great perfect perfectly excellent wonderful fantastic amazing awesome cool lovely brilliant nice agreed agree confirm
  confirmed approve approved accept accepted granted proceed continue ahead works affirmative affirm concur valid factual properly positively positive totally gladly bingo
`);

/** Words that may stand in a yes without changing what is agreed to. */
export const HARMLESS_WORDS = wordSet(`
  i am it is that this the a was would will should be do does can you have are me my to for with by and so very really quite
  just please thank sounds sound seems looks like love want wish need go let us now all much think believe say said got get
  answer response work suits idea plan one what meant permission course too as well of thing sir understood
`);

export const NO_OPENERS = phrases(
  "[hell|heck|god] no|negative|never|not (really|now|yet|quite|exactly|at all|today|right now|at (the|this) (moment|time))",
);

export const NO_IDIOMS = phrases(
  "n|invalid|false|wrong|incorrect|nuh uh|uh uh|nada|not|[i will] pass|(i am|we are) (good|fine|ok|all set)|[i would] (rather|prefer) not [to]",
  "[maybe|perhaps] (later [on]|(some other|next) (time|day)|in a (bit|while))|(maybe|perhaps) another (time|day)",
  "(later|in a (bit|while)) (maybe|perhaps)|(i would like to|i will|let us) wait [a (bit|while)]",
  "(absolutely|definitely|certainly|of course|probably|maybe|perhaps|better|let us|i (think|guess|hope)|i am afraid) not",
  "[i] (do not|would not) (think so|want (to|it|that|this))|[i] (do|am|would|did) not|[i] (disagree|decline|refuse|reject) [it]",
  "(keep|leave) (it|them|that|this) [alone|be|as [it] is|for now|there|open]|(cancel|stop) it|hold off [on (it|that|this)] [for now]",
);

export const REFUSING_WORDS = wordSet(`
  no not never wrong incorrect incorrectly false untrue invalid inaccurate mistake mistaken error lie negative disagree cancel stop abort
  reject decline nothing none neither
`);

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
  "[i] do not (need (it|them|that|this) [anymore|any more|any longer]|mind [at all])|[i] no longer need (it|them)|[i] can not wait",
  "[that is|it is] (no|not a) problem [for me]|no (worries|doubt|objections|changes|mistakes)|nothing [is] wrong|why not|why would not i|nothing (else|to (change|add))|[that is] not bad",
);

/** What may come before the verb of an offer that is taken up. */
export const REQUEST_FRAMES = phrases(
  "you (can|may)|let us|go and|do|i (want|need|wish|would like|would love) [you] to",
);
export const EVERYDAY_VERBS = wordSet("open keep send use show make try find search put take");

export const CONSENTS = phrases(
  "[i] (confirm|agree|approve|accept) [it|that]|confirmed|agreed|approved|proceed|continue|i am sure|go right ahead",
);
export const REMOVING_WORDS = wordSet("delete remove erase rid trash bin wipe nuke gone");
export const WIDENINGS = phrases("(delete|remove|erase|them|it) all|all (my|the|of)|too|as well");

export const CONDITION_OPENERS = phrases(
  "but|only|if|unless|except|provided|providing|assuming|though|although|however|after|once|until|when|(as|so) long as|on condition",
  "tomorrow|tonight|next (week|month|year)|[on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday)",
);

/** "Yes, but not now" is a no. */
export const POSTPONEMENTS = phrases(
  "not for the time being|hold off|would rather wait|not [for|right|just] (now|yet|today|at present|at (the|this) [present] (moment|time|point))|(maybe|perhaps) [at] [a] (later|another)|some other time",
);

export const SARCASM = phrases("(yeah|sure|oh) right|yeah sure right|as if");

/** A question with one of these confirms something that loses data. */
export const DESTRUCTIVE_WORDS = wordSet(`
  delete deleting deleted deletion remove removing erase erasing discard overwrite wipe clear destroy reset forget permanently
`);

/** A no when nothing new follows: "don't delete it", "I would not like to book". */
export const FORBIDDING_OPENERS = phrases(
  "do not|(i|we) (do|would|will) not [really] (want|like|need|wish)|(i am|we are) not (interested|ready|going to)|i can not agree|i (say|said|am saying|vote) no",
);

/** Among things to delete, an option named beside one of these is the one to spare. */
export const SPARING_WORDS = wordSet("keep leave save spare need");

/** These refuse, unless they are the very thing offered. */
export const TWO_SIDED_VERBS = wordSet("keep leave cancel stop hold");
export const MENTAL_VERBS = wordSet("know get follow mind care");
export const FALSE_NOS = phrases("no (idea|clue|problem|worries|doubt|one|changes|objections)");
export const TURNS_TO_YES = phrases("yes|yeah|go ahead|proceed|(just|please) do it");

/** These read like a request to explain, but it is we who misunderstood. */
export const CORRECTIONS = phrases(
  "you (do|did|have) not [quite|really] (understand|understood|get|got|hear|interpret)|you (misheard|misunderstood|misread)",
  "i did not (mean|say|ask [for]|want) (that|this|it)",
);
