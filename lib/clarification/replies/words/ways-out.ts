import { phrases } from "../text/phrases";

const IT = "it|this|that|this one|that one|(the|this|that) question";

export const SKIPS = phrases(
  `[let us|can we|can i|we can|you can|i will|i (want|would like) to|i would rather] [just] skip [${IT}] [for now]`,
  "[you can|i will let you] [just] (decide|choose|pick) [one|any|something|anything|either] [for me|yourself]",
  "you [can] [just] (decide|choose|pick|tell me) [one] [for me]|(your|dealers) (call|choice|pick|decision)",
  "[it is|that is|i will leave (it|that)|i leave it|leave it] [totally|entirely|completely] (up to|to) you",
  "[just] [use|take|make|go with|give me|give it] [your|a] [best] (guess|judgement|judgment)|surprise me",
  "[just] [do|use|pick|choose|go with] (whatever|whichever) [one] [you (think|like|want|prefer|feel|recommend|choose)] [is] [best|right|fine|works [best]|easiest|easier|makes [more|the most] sense|seems best|most likely]",
  "[just] (do|pick|choose|go with) what you (think|like|want|prefer) [is] [best|right]",
  "[i] [really|honestly] do not [really|much] (care|mind) [which [one]|either way]|who cares",
  "[it] [really] (does not [really] matter|makes no difference) [to me] [which [one]]|[it is] all the same [to me]",
  "[i have] no [strong|real] (preference|opinion)|i do not have a preference|[i am] (easy|not fussed|not bothered|not picky)",
  "(either|any) [one|way|option|of (them|those|these)] [is (fine|ok|good)|works|will do|would (do|work|be fine)] [(for|by|with) me]",
  "anything [is (fine|ok|good)|works|will do]|[i am] (fine|ok|happy) with (either|any|anything|whatever) [one]",
  "[just] answer [it|anyway|the question|my question]|[just] give me (an|the|your best) answer|stop asking [me] [questions]",
  "(anyone|anybody|anywhere|wherever|whoever) [is (fine|ok)|will do]|[that is|it is] (none of your business|private)",
  "[just] [use|take|go with] the most (common|likely|popular|obvious) [one|meaning]",
  "[let us] move on|next [question]|[i would] (rather|prefer) not [to] (say|answer)|i trust you|you know best|pass",
);

const EVERY =
  "both [of (them|those|these)|options|ones|choices]|them (both|all)|everything|every (one|option)|each [one|of them]|" +
  "all [of] [the|my] [two|three|four|five|2|3|4|5] [them|those|these|options|choices|above]";
const WANT =
  "[can you|could you|can i|let me|let us|i (want|need|would like) [to]|i will|i (mean|meant)|why not|how about]";

export const EVERY_OPTION = phrases(
  `[yes|yeah|ok|sure] ${WANT} [just] [show|give|see|do|take|have|list|answer|cover|use|open|try|tell me about|go with] [me|us] (${EVERY})`,
);

/** These ask for every option only after that has been offered. */
export const SHOW_AS_OFFERED = phrases(
  `[yes|yeah|ok|sure] ${WANT} [just] (show|see|list|display) [me|us] [them|it|those|these|[the|my] (options|choices)] [to me]`,
  "[yes|yeah|ok|sure] [the] (options|choices)",
);

export const SKIP_AS_OFFERED = phrases("[let us] leave (it|this|that) [for now]|for now|not now|[maybe] later");

export const NEITHER = phrases(
  "[no] [it is|i (want|mean|meant)] (neither|none|note|non|not (any|either|one)) of (them|those|these|the (above|two|options|choices)|your (options|choices)) [options|choices]",
  "[no] [it is|i (want|mean|meant)] (neither [one|option]|none)",
  "[no] [i] (do not (want|like|mean)|did not mean) (either|any) [one|of (them|those|these)]",
  "[no] (not (those|these|either)|[it is|i (mean|meant|want)] (something|somewhere|someone) (else|different))",
  "[no] (they are|those are) (both|all) wrong|[no] (both|all) [are] wrong",
);

export const AFTER_NEITHER = phrases(
  "[is|are] [right|correct|it|fits|fit|apply|applies|work|works|really|what i (meant|want|mean)]",
);

export const CANCELS = phrases(
  `[no|ok] (never mind|forget [about] (it|that|this|i asked)|never mind (${IT}))`,
  "[no|ok] ((cancel|stop|abort|quit|exit) [that|this]|(drop|scrap|scratch) (it|that))",
  "[no|ok] (i [have] changed my mind|do not (bother|worry about it)|no (need|longer needed))",
);

export const HESITATIONS = phrases(
  "maybe|perhaps|possibly|[it] depends|meh|kind of|sort of|hi|hello|(yes|yeah) (and|or) no|maybe [yes] maybe (no|not)",
  "[ok] (wait|(hold|hang) on|[wait|hold on|hang on|give me] (a|one) (second|sec|moment|minute))",
  "[ok] (let me (think|see|check)|i (will|need to|have to) think) [about (it|that)] [first]",
);
