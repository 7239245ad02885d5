import { anyOf, wordSet } from "../text/phrases";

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
export const ABOUT_OWN_LIFE = anyOf("i, my, (?<!tell |show |give )me");
/** What follows a pointer and says which thing is meant, or introduces it. */
export const DESCRIBES =
  /^(?:who|(?:is|are|may be|might be) (?:my|a|an|the|our|for|going)) |^(?:a|the) (?:\S+ ){1,2}(?:to|for) \S+ \S|^(?:word|term|name|phrase|saying|thing) for |^(?!is |was |sounds )(?:\S+ ){1,4}(?:where|who|that|which|when|about|with the|with an?|known as|called|near|after) | called$/;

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
  /^(?:it|that|this|they|he|she|i) (?!.*\b(?:what|who|when|where|why|how|which|can|could|should|please|need|want|help|wonder\w*|curious|like to|tell|know)\b)/;

/** Matches up to a noun that the question itself asks for. */
export const ASKS_FOR_NOUN =
  /^(?:(?:what|who|which) (?:is|are|was|were)|(?:is|are) there|tell me(?: more)? about|describe|explain|give me|list) (?:(?:the|some|any|other|an?) )(?:(?!to |of |in |for |with |about |who |that )\S+ ){0,3}(?:\S+ of the )?\S+$/;
/** After one of these, a pronoun may look back at what was first asked for: "what is a comet and what is its tail?" */
export const SECOND_QUESTION =
  /\b(?:and|or|but)(?! against)\b|\b(?:who|which|when|because|if) (?!is\b|are\b|was\b|were\b)|\ban? (?:\S+ ){1,2}(?:that|with)\b/;
/** "A word with a z in it" and "does Mars have rings around it" point back within one clause. */
export const HOLDS_WITHIN = /\b(?:with|has|have|had) (?:\S+ ){1,5}(?:in|on|around|inside|under|with)$/;
