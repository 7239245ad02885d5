import { oneOf, wordSet } from "../text/phrases";

/** "The store" means one store, and only the speaker knows which. */
export const UNNAMED_THINGS =
  wordSet(`store shop restaurant cafe museum library pharmacy gym mall hotel venue office clinic
  movie film book novel show series episode song album band game match race concert event meeting party conference class
  course exam test deadline appointment interview flight train bus ferry package order delivery company product project
  app update team doctor teacher war battle treaty accident incident trial study video ticket tickets release festival
  wedding sale actor singer sequel finale version verdict`);

/** These belong to something else, and the word joins them to it: "the author of what?" */
export const PARTS_OF_THINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    of: "author director ceo founder character ending plot price address score winner results benefits advantages risks",
    to: "answer sequel",
    for: "deadline password",
  }).flatMap(([link, nouns]) => nouns.split(" ").map((noun) => [noun, link] as const)),
);

/** Words after "the store" that do not say which store. */
export const NOT_NAMING =
  wordSet(`today tonight tomorrow yesterday last night this week weekend on out about start end close
  worth watching reading seeing buying any good better
  open cost still yet now do monday tuesday wednesday thursday friday saturday sunday mondays saturdays sundays`);

/** What one asks about such a thing when one means a particular one. */
export const PARTICULARS = new RegExp(
  `^${oneOf(`when, what time, where (?:is|was|are|did|does), who, how (?:long|much|late|far|old) (?:is|was|are|does|did|will), how (?:did|does) the \\S+ (?:end|go),
    what (?:is|was|are|were) the, what (?:happened|happens), what year, (?:is|was|did|has|are|will) the, tell me about the, why (?:did|was), what (?:did|does) the`)}(?![^ ])`,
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
  /(?<![^ ])(?:the (?:other|first|second|third|last|next|previous|same|\w+er|(?!best)\w+est) (?:ones?|option)|the (?:former|latter)|the two(?= (?:differ|compare|different|similar|related|connected)\b)|which (?:one|ones|option|of (?:them|these|those|the two)))(?![^ ])/;

/** Whole questions that lack their object, and what to ask back. */
export const LACKING_OBJECT: [RegExp, string][] = [
  [
    /^who (?:won|is winning|lost|is playing|scored)(?: (?:last night|yesterday|today|tonight))?$/,
    "Which game or contest do you mean?",
  ],
  [
    /^how (?:does (?!.*\band\b)(?:\S+ ){1,3}(?:compare|differ)|(?:is|was) (?!.*\band\b)(?:\S+ ){1,3}(?:different|similar|related))$/,
    "What should I compare it with?",
  ],
  [
    /^how (?:many|much) (?:calories|carbs|protein|sugar|caffeine)(?: (?:are |is )?(?:in a|per) serving)?$/,
    "In which food or drink?",
  ],
  [
    /^(?:what is|how long is) the (?:return|refund|cancellation) (?:policy|period|window)$/,
    "Which shop or service do you mean?",
  ],
  [/^(?:when|what time) is (?:kick ?off|tip ?off|first pitch)$/, "Which game do you mean?"],
  [/^(?:recommend|suggest|pick|find)(?: me)? an? (?:\S+ )?one$/, "What kind of thing are you looking for?"],
  [
    /^should i (?:quit|accept|go|stay|sell|buy|sign|wait|say (?:yes|no)|(?:accept|take|sign) the \S+)$/,
    "What is the situation you're deciding about?",
  ],
  [
    /^(?:now|again|and|but|same but) (?:in|as|for|with|without) (?!\S+[^s]s$)(?:an? )?\S+(?: \S+)?$/,
    "That sounds like a follow-up, but I can't see what came before. What should I work on?",
  ],
  [
    /^(?:did|will) we (?:win|lose|qualify)(?: \S+ night| today| yesterday| tonight)?$/,
    'Which team do you mean by "we"?',
  ],
  [/^(?:am i eligible|do i qualify)$/, "What would you like to qualify for?"],
  [/^how (?:do|can) i (?:apply|sign up|register)$/, "What would you like to apply or sign up for?"],
  [
    /^(?:and )?(?:what|how) about (?!(?:you|an?|some|we|i|me|one)\b)\S/,
    "That sounds like a follow-up, but I can't see what came before. What would you like to know?",
  ],
];

/** Pointing at an earlier chat, which the model cannot see. */
export const EARLIER_TALK =
  /(?<![^ ])(?:(?:we|you) (?:discussed|talked about|mentioned|said|suggested|recommended|were (?:discussing|talking about))(?= earlier| before| yesterday| last|$)|i (?:mentioned|told you about)|^(?:no )?i meant|not what i (?:asked|wanted|meant)|^(?:let us )?go back to the|you (?:just )?mentioned|same(?: \S+)? (?:as|for)(?= \S+$)|same(?: \S+)? as (?:before|last time|yesterday)|like last time|our (?:last|previous|earlier) (?:conversation|chat)|where we left off|^do the same (?:for|with|to)|^where were we$|^(?:as|like) i (?:was saying|said|mentioned)(?: before| earlier)?$)(?![^ ])/;

/** "The company" is always one company, unlike "the heart" or "the internet". */
export const ONE_OF_MANY = wordSet(`author writer artist director founder actor singer band team company organization
  organisation firm brand study experiment project program programme movement theory treaty bill act case trial scandal
  war battle festival event disease condition disorder drug procedure book novel film movie show series song album
  article city town region island building bridge museum`);
/** After such a noun, these go on to say which one. */
export const SAYS_WHICH = wordSet(
  "of in on at by for from with between behind that which who where about called named up",
);
