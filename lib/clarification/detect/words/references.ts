import { anyOf, oneOf, wordSet } from "../text/phrases";

export const PERSON_PRONOUNS = wordSet("he him his she her hers");
export const THING_PRONOUNS = wordSet("it its they them their theirs");
export const POSSESSIVES = wordSet("his her its their");
export const POINTERS = wordSet("this that these those");

export const COLLECTIVE_NOUNS = wordSet(
  "people police staff team family company band government bank school store couple crew class fish sheep cattle",
);

/** The pronoun is the subject under discussion. */
export const ABOUT_A_WORD = anyOf(
  "pronouns?, keyword, the word, apostrophe, its (?:vs|or|and) it is, it is (?:vs|or|and) its, their there, there their, the (?:this|that), meaning of (?!it$|this|that), what (?:is|does) (?:\\S+ ){3,6}mean$",
);
/** The pronoun is part of a title typed without capitals: "who sang let it snow". */
export const QUOTES_TITLE =
  /^who (?:sang|sings|recorded|covered) (?:the song )?(?!(?:it|this|that|his|her|their|its|the|with|in|on|at|for) )\S+ \S+ \S/;
export const ABOUT_OWN_LIFE = anyOf("i, my, (?<!tell |show |give )me");
/** What follows a pointer and says which thing is meant, or introduces it. */
export const DESCRIBES =
  /^(?:who|(?:is|are|may be|might be) (?:my|a|an|the|our|for|going)) |^(?:a|the) (?:\S+ ){1,2}(?:to|for) \S+ \S|^(?:word|term|name|phrase|saying|thing) for |^(?:\S+ )?thing (?:on|in|at) (?:an?|the|your) |^(?!is |was |sounds )(?:\S+ ){1,4}(?:where|who|that|which|when|about|with the|with an?|known as|called|near|after) | called$/;

/** After "this", they point at the present and not at something said. */
export const PRESENT_NOUNS =
  wordSet(`year years week weeks month weekend morning afternoon evening night day days time season
  summer winter spring autumn fall century decade semester term quarter world planet life universe chat conversation app
  assistant bot ai era moment point age holiday christmas monday tuesday wednesday thursday friday saturday sunday country
  state city area way much many far long`);

/** Things that a conversation must have named before "that film" can mean one. */
export const NAMED_WORKS = wordSet(
  "movie film song book novel album show series episode restaurant actor actress singer",
);

/** A remark, such as "it's been a long day", asks for nothing that could be missing. */
export const REMARK =
  /^(?:it|that|this|they|he|she|i) (?!.*\b(?:what|who|when|where|why|how|which|can|could|should|please|need|want|help|wonder\w*|curious|like to|love to|interested in|more about|tell|know)\b)/;

/** Matches up to a noun that the question itself asks for. */
export const ASKS_FOR_NOUN =
  /^(?:(?:what|who|which) (?:is|are|was|were)|(?:is|are) there|tell me(?: more)? about|describe|explain|give me|list) (?:(?:the|some|any|other|an?) )(?:(?!to |of |in |for |with |about |who |that )\S+ ){0,3}(?:\S+ of the )?\S+$/;
/** After one of these, a pronoun may look back at what was first asked for: "what is a comet and what is its tail?" */
export const SECOND_QUESTION =
  /\b(?:and|or|but)(?! against)\b|\b(?:who|which|when|because|if) (?!is\b|are\b|was\b|were\b)|\ban? (?:\S+ ){1,2}(?:that|with)\b/;
/** "A word with a z in it" and "does Mars have rings around it" point back within one clause. */
export const HOLDS_WITHIN = /\b(?:with|has|have|had) (?:\S+ ){1,5}(?:in|on|around|inside|under|with)$/;

/** A reaction to something just said. After one, "the plan" is no news to us: it points back too. */
export const LOOKS_BACK =
  anyOf(`you (?:just )?(?:said|mentioned), the sound of, good to know, not quite, i meant, had no idea,
  (?:sounds?|seems?) (?:\\S+ )?(?:good|great|fun|nice|interesting|exciting|promising|fascinating|useful|easier|better|best),
  (?:did not|never) (?:know|realize|realise), ^(?:\\S+ )?that (?:is|sounds)`);
export const ASIDE =
  /^(?:(?:apart|aside) from|other than|besides|except|unlike|instead of|compared (?:to|with)|as an?) /;
/** Matches the whole of a clause that says who is asking. */
export const INTRODUCES_SPEAKER =
  /^(?:i|we) (?:(?:am|are)(?: an?| from| in| based in)?|live in|work as an?) \S+(?: \S+){0,4}$/;
/** Matches from the word before an "it" that cannot be the speaker's town or job: "can I grow it?", "is it legal here?" */
export const NOT_TOWN_OR_JOB = new RegExp(
  `^${oneOf(`(?:buy|get|find|grow|eat|drink|take|use|order|import|watch|install|treat|cook|plant|sell|afford) it,
  \\S+ it (?:legal|illegal|allowed|banned|available|sold|grow|work) here,
  \\S+ it (?:treated|diagnosed|made|used|cost$|\\S+ to (?:learn|use|eat|take|grow)$)`)}\\b`,
);
const INFLUENCE =
  oneOf(`technology, internet, media, diet, exercise, age, aging, stress, sleep, weather, climate, temperature, heat,
  pollution, tourism, war, pandemic, covid, inflation, competition, regulation, medication, drugs, vitamins, surgery, therapy,
  treatment, training, smoking, alcohol, genetics, religion, politics`);
const ALTERS =
  "(?:affect|chang|improv|reduc|increas|lower|rais|slow|eas|worsen|boost|shap|influenc|threaten|hurt|help|prevent)\\w{0,2}";
/** These are the subject's own whatever the verb: "how does a volcano affect its surroundings?" */
export const SURROUNDINGS = wordSet(
  "surroundings environment ecosystem neighbours neighbors customers users host owner own",
);
/** Matches up to an "its" that belongs to whatever is being influenced: "can diet slow its progress?" */
export const INFLUENCE_ON = new RegExp(
  `^(?:(?:\\S+ )?(?:can|could|do|does|did|has|have|will) (?:\\S+ )?${INFLUENCE} ${ALTERS}|what (?:is|was|are|were) the (?:role|impact|effects?|influence) of (?:the )?\\S+ (?:in|on)|(?:is|are) (?:\\S+ ){1,3}an? (?:threat|risk|danger) to)$`,
);
/** The subject of these acts on something else, so "its" after them is not the subject's own. */
export const ACTS_ON_ANOTHER =
  /\b(?:affect(?:s|ed)?|impact(?:s|ed)?|contribut(?:e|es|ed) to|compared? (?:to|with)|(?:play|plays|played) in|ha(?:ve|s|d) on|between (?:\S+ ){1,2}and)$/;
/** Matches up to a pronoun that is set against the subject, and so is not it: "was Tesla his rival?" */
export const SET_AGAINST =
  /^(?:is|are|was|were) (?:(?:the|an?) )?\S+ (?:his|her|its|their)$| between (?:\S+ ){1,2}and (?:it|them|him)$/;
/** A "there" that is a place, unlike the one in "is there a cure?" */
export const AT_A_PLACE = anyOf(
  `(?:live|living|lived|lives|work|working|study|eat|stay|staying|do|see|visit|move|moving|travel|swim|park|grow|grows|spoken|speak|happened|like|cold|hot|warm|safe|popular|legal|common|expensive|weather|food|people|life) there(?! (?:is|are|was|were|be|will|an?)\\b)`,
);
/** Spelled like tools and machines, which WordNet often files as people: printer, monitor. */
export const MAY_BE_A_TOOL =
  /(?<!doct|teach|moth|fath|sist|broth|daught|partn|lawy|farm|auth|neighb)[eo]rs?$|^(?:host|client|agent|baby)$/;
/** Matches from the word before a "that" which is a verb's object: "what causes that to happen?" */
export const THAT_AS_OBJECT =
  /^(?:(?:caus|allow|expect|want|get)\w* that to |\S+ that and (?:why|how|when|where|who|what)\b)/;
