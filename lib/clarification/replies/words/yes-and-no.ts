import { phrases } from "../text/phrases";
import { wordSet } from "../text/word-set";

/** These say yes, whatever harmless words follow. */
export const FIRM_YES = phrases("[hell|heck] (yes|yeah)|aye|affirmative|of course|sure thing|by all means");

/** These say yes too, but also open sentences that do not: "ok, so how do I…", "right now I am busy". */
export const SOFT_YES = phrases(
  "ok|sure|all right|absolutely|definitely|certainly|indeed|exactly|correct|right|fine|perfect|great|go ahead|do it",
  "[that] sounds (good|great|fine)|that (works|is (fine|right|correct|good|great))",
);

/** Whole replies that say yes, some with a negative word in them. */
export const YES_IDIOMS = phrases(
  "y|k|uh huh|mhm|mm hmm|roger [that]|you bet|yes sir|make it so|go (for it|on)|carry on|10 4|okey dokey|ok dokey",
  "[yes|yeah|sure|ok] (why not|no (problem|doubt|objection|objections)|not a problem|[i] do not see why not|without a doubt) [go ahead|do it]",
  "[yes|yeah] [that is|it is|you are] not (false|wrong|incorrect)",
  "i (do|am|would|did|will)|it is|(i (think|guess|suppose|believe)) so|that is (it|the one)|you (got|nailed) it|spot on",
  "[let us|you can|go ahead and] do (it|that|so) [now]|do|let us go|(can|could|would) you [please] do (it|that|so)",
);

export const APPROVING_WORDS = wordSet(`
  yes yeah ok sure absolutely definitely certainly indeed exactly exact precisely correct correctly right true accurate fine
  good great perfect perfectly excellent wonderful fantastic amazing awesome cool lovely brilliant nice agreed agree confirm
  confirmed approve approved accept accepted granted proceed continue ahead works affirmative positive totally gladly bingo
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
  "n|nuh uh|uh uh|nada|not|[i will] pass|(i am|we are) (good|fine|ok|all set)|[i would] (rather|prefer) not [to]",
  "[maybe|perhaps] (later [on]|(another|some other|next) (time|day))|[maybe|perhaps] in a (bit|while)",
  "(absolutely|definitely|certainly|of course|probably|better|let us|i (think|guess|hope)|i am afraid) not",
  "[i] (do not|would not) (think so|want (to|it|that|this))|[i] (do|am|would|did) not|[i] (disagree|decline|refuse|reject) [it]",
  "(keep|leave) (it|them|that|this) [alone|be|as [it] is|for now|there|open]|(cancel|stop) it|hold off [on (it|that|this)] [for now]",
);

export const REFUSING_WORDS = wordSet(`
  no not never wrong incorrect incorrectly false untrue inaccurate mistake mistaken negative disagree cancel stop abort
  reject decline nothing none neither
`);

/** Words that take back or put off a yes. */
export const DOUBTING_WORDS = wordSet(`
  maybe perhaps possibly might wait hold later keep leave kidding joking jk sarcasm doubt unsure instead rather other
  another different whatever
`);

export const CONDITION_OPENERS = phrases(
  "but|only|if|unless|except|provided|providing|assuming|though|although|however|after|once|until|when|(as|so) long as|on condition",
);

/** "Yes, but not now" is a no. */
export const POSTPONEMENTS = phrases(
  "not (now|yet|right now|today|just yet|at (the|this) (moment|time))|maybe later|(another|some other) time",
);

export const SARCASM = phrases("(yeah|sure|oh) right|yeah sure right|as if");

/** A question with one of these confirms something that loses data. */
export const DESTRUCTIVE_WORDS = wordSet(`
  delete deleting deleted deletion remove removing erase erasing discard overwrite wipe clear destroy reset forget permanently
`);
