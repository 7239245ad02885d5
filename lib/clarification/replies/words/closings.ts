import { phrases } from "../text/phrases";

const FOR_NOW = "[for (now|today|me|the (moment|day))|today|right now|here|at (the|this) (moment|time)]";
const NEEDED = "[[the help|that] i (need|needed|want|wanted) [to know|help with|from you]]";

export const ASKING_FOR_MORE = phrases(
  "(anything|something) (else|more|further)|what else|(further|more|other|additional) (help|assistance|questions)",
  "(help|assist) [you] (further|more)",
);

export const ASKING_IF_DONE = phrases("(be|that) (all|everything|it)|done|finished");

/** These turn down any offer. */
export const FINISHED = phrases(
  `[i (think|guess|believe)] (that|this) (is|was|(will|would|should) be) all ${FOR_NOW} ${NEEDED} ${FOR_NOW}`,
  `[i (think|guess)] (i am|we are) [all] (done|finished) ${FOR_NOW}|nothing (else|more|further) ${FOR_NOW}`,
);

/** These turn down only an offer of more help. To "Is that right?", "that's it" is a yes. */
export const SATISFIED = phrases(
  `[i (think|guess|believe)] (that|this) (is|was|(will|would|should) be) [about] (it|everything|enough) ${NEEDED} ${FOR_NOW}`,
  `[i am|we are|it is|that is] [all] (good|set|done|fine|ok|sorted) ${FOR_NOW}`,
  `(that|this) [should|will] (covers|cover|does|do) [it|everything] ${FOR_NOW}`,
  `i (have|got|have got) (all|everything|what) ${NEEDED} ${FOR_NOW}|you have (done|covered|helped) (enough|everything|it all)`,
);

/** Courtesy, which says neither yes nor no. */
export const PLEASANTRIES = phrases(
  "[i] [really] appreciate (it|that|[all] (the|your) (help|assistance))|much (appreciated|obliged)",
  "you (have been|were|are) [a|very|so|really] [great|big] (help|helpful)|bye|goodbye|good bye|have a (good|nice|great) (day|one)",
);
