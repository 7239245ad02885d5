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
export const ABOUT_OWN_LIFE = anyOf("i, my, (?<!tell |show |give )me");
/** What follows a pointer and says which thing is meant, or introduces it. */
export const DESCRIBES =
  /^(?:who|(?:is|are|may be|might be) (?:my|a|an|the|our|for|going)) |^(?!is |was |sounds )(?:\S+ ){1,4}(?:where|who|that|which|when|about|known as) | called$/;

const WEATHER = oneOf(
  "rain\\w*, snow\\w*, hail\\w*, sunny, cloudy, windy, (?:get |gets |getting )?(?:cold|hot|dark|warm|late|chilly)(?= out| in| at| today| tomorrow| here| during| so)",
);
const JUDGED = "(?:\\S+ ){1,4}(?:to|that|if|when|whether|how|why|what|for \\S+ (?:\\S+ )?to) \\S+";
const BE = oneOf("is, was, be, would, will, does, did, can, could, might, may, has, should");

const EMPTY_USES =
  oneOf(`(?<=(?:is|was) (?:not )?)it (?!used|related|similar|compared|different|connected|going|able|made|linked|supposed|known|important to the)${JUDGED},
    it (?:is|was|would be|will be|can be|might be|seems?|feels?|has been|hurts?|looks like|sounds like|turns out|appears) (?!used|related|similar)(?:${JUDGED}|that|like|to|when),
    (?<=(?:would|will|might|could|can) )it be ${JUDGED},
    (?<=${BE} )it (?:\\S+ )?(?:take|cost|mean|matter|hurt|feel|help|make sense|pay|seem|look like|require)(?: \\S+){0}(?: \\S+)?(?: \\S+)?(?: \\S+)? (?:to|if|when|for|that|whether|like|which|what|how) \\S+,
    it (?:takes|took|costs|means|matters|will take|would take|would cost|depends) ,
    it (?:is |was |will |going to |gonna |be |ever |still |not )*${WEATHER},
    (?<=(?:time|day|date|year|month|season|week|temperature|hot|cold|late)(?: \\S+ the \\S+)? (?:is|was|will) )it,
    it (?:is )?(?:true|possible|just me|me or|ok|okay|normal|time|like|called (?:when|if)|worth \\w+ing|a (?:leap year|holiday|full moon|good idea)|my (?:birthday|first)|(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?= \\S|(?<=day|year|moon)),
    it (?:that|comes to|you|i) , (?<=is )it (?:\\S+ ){1,2}or \\S+$, (?<=(?:appreciate|love|like|hate) )it (?:if|when), (?<=(?:zone|weather) is )it, (?<=in (?:the )?\\S+ does )it (?:say|talk|mention), (?<=(?:call) )it (?:when|if), (?<=(?:find|make|makes|made|keep|found) )it (?:so )?(?:hard|easy|easier|difficult|possible|short|brief|simple|to)`);
/** In "is it safe to eat?", "it" is what is eaten. */
const LACKS_OBJECT =
  "it (?:\\S+ ){1,2}to (?:eat|use|drink|take|buy|watch|read|install|wear|make|fix|learn|do|touch|keep|grow|treat|get there|visit|build)(?:$| (?:while|during|with|if|when) )";

/** Each matches from an "it" that stands for nothing, as in "is it safe to…", with the words before it as a lookbehind. */
export const EMPTY_IT = new RegExp(`(?!${LACKS_OBJECT})${EMPTY_USES}(?![^ ])`, "y");

/** "They" as in people at large: "what do they speak in Peru", "how do they make glass". */
export const GENERIC_THEY =
  /they (?:(?:start|stop) \w+ing|speak|call|say|make|made|build|built|use|eat|drink|celebrate|film|filmed|play|sell|put|get|measure|know|decide|test|train|catch|grow|invent|discover|wear|drive) (?!(?:it|that|this|in|for|to|on|with|from|up|so)\b)\S/y;

/** After "this", they point at the present and not at something said. */
export const PRESENT_NOUNS =
  wordSet(`year years week weeks month weekend morning afternoon evening night day days time season
  summer winter spring autumn fall century decade semester term quarter world planet life universe chat conversation app
  assistant bot ai era moment point age holiday christmas monday tuesday wednesday thursday friday saturday sunday country
  state city area way much many far long`);

/** "The store" means one store, and only the speaker knows which. */
export const UNNAMED_THINGS =
  wordSet(`store shop restaurant cafe museum library pharmacy gym mall hotel venue office clinic
  movie film book novel show series episode song album band game match race concert event meeting party conference class
  course exam test deadline appointment interview flight train bus ferry package order delivery company product project
  app update author director singer actor team ceo founder character sequel ending plot answer price address password
  doctor teacher war battle treaty accident incident trial study video ticket tickets score winner results release festival wedding`);

/** What one asks about such a thing when one means a particular one. */
export const PARTICULARS = new RegExp(
  `^${oneOf(`when, what time, where (?:is|was|are|did|does), who, how (?:long|much|late|far|old) (?:is|was|are|does|did|will), how (?:did|does) the \\S+ end,
    what (?:is|was|are|were) the, what (?:happened|happens), what year, (?:is|was|did|has|are|will) the, tell me about the, why (?:did|was), what did the`)}(?![^ ])`,
);

const NEWS = oneOf(
  "news, updates?, versions?, releases?, developments?, changes?, results?, models?, episodes?, research, findings, numbers, figures, scores?, trends?, status, one, stuff, info, studies, events, data",
);
/** "Latest" with nothing for it to be the latest of. */
export const LATEST_OF_NOTHING = new RegExp(
  `^(?:(?:what (?:is|are|was|were)|what (?:is new|changed) in|when (?:is|was)|tell me(?: about)?|show me|give me|get me|summarize|any|are there any|is there an?) )?(?:(?:the|some) )?(?:(?:latest|newest|(?:most )?recent|current(?= status| version))(?: ${NEWS})?|updates?|status|what (?:happened|changed|has changed) (?:recently|lately))(?: (?:today|now|out|released))?$`,
);

/** Pointing at a list that was never given. */
export const ONE_OF_NOTHING =
  /(?<![^ ])(?:the (?:other|first|second|third|last|next|previous|same|\w+er|\w+est) (?:ones?|option)|the (?:former|latter)|which (?:one|ones|option|of (?:them|these|those|the two)))(?![^ ])/;

/** Pointing at an earlier chat, which the model cannot see. */
export const EARLIER_TALK =
  /(?<![^ ])(?:(?:we|you) (?:discussed|talked about|mentioned|said|suggested|recommended|were (?:discussing|talking about))(?= earlier| before| yesterday| last|$)|i (?:mentioned|told you about)|same(?: \S+)? (?:as|for)(?= \S+$)|same(?: \S+)? as (?:before|last time|yesterday)|like last time|where we left off)(?![^ ])/;
