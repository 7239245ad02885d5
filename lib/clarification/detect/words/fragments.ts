import { anyOf, wholly, wordSet } from "../text/phrases";

/** Requests that stop before their subject, and the question that picks up from there. The first match is used. */
export const UNFINISHED: [RegExp, string][] = [
  [
    wholly("(?:what is )?(?:the )?differences? between(?: \\S+ and)?(?: the)?, compare"),
    "Which two things should I compare?",
  ],
  [
    wholly(
      "(?:tell|teach) me(?: more| something| all| everything)? about(?: the| an?)?, (?:info|information|facts) (?:on|about), what is (?:the deal|up) with",
    ),
    "What would you like to hear about?",
  ],
  [
    wholly(
      "i (?:have|had|got) a (?:quick )?question (?:about|on|regarding), i (?:was|am) (?:wondering|curious|thinking) about, (?:so )?about the",
    ),
    "What would you like to ask about?",
  ],
  [wholly("define, what is the (?:meaning|definition) of, (?:meaning|definition) of"), "Which word should I define?"],
  [
    wholly("(?:what|which) (?:is|are|was|were)(?: the| an?)?, i (?:want|need|would like) to know"),
    "What would you like to know about?",
  ],
  [wholly("who (?:is|are|was|were)(?: the| an?)?"), "Who would you like to know about?"],
  [wholly("where (?:is|are|was|were|can i find)(?: the| an?)?"), "What are you looking for?"],
  [
    wholly(
      "(?:show|tell|teach) me how(?: to)?, how (?:do|can|should|would) (?:i|you|we)(?: make| get| use| do)?(?: the| an?)?, how to(?: make| get| use)?(?: the| an?)?, i (?:want|need|would like|am trying) to, (?:what is the )?best way to, is (?:there a way|it possible) to, where (?:can|do) i",
    ),
    "What are you trying to do?",
  ],
  [
    wholly("(?:i need |i want )?help(?: me)? (?:with|to)(?: my| the| an?)?, i (?:need|want)(?: an?| some| the)?"),
    "What would you like help with?",
  ],
  [wholly("(?:explain|describe)(?: the| an?| how| why| what)"), "What should I explain?"],
  [wholly("write(?: me)?(?: an?| about| something about)?"), "What should I write?"],
  [
    wholly("(?:find|show|give|get|list|search|look up|recommend|suggest)(?: me)?(?: for)?(?: the| an?| some)?"),
    "What are you looking for?",
  ],
  [wholly("(?:what is )?the best"), "The best what?"],
  [wholly("(?:calculate|convert|make|create|generate|build|draw)(?: me)?(?: the| an?)?"), "What should I {first}?"],
  [
    wholly(
      "(?:can|could|would|will) you, what about(?: the)?, how about(?: the)?, what if, what happens (?:if|when)(?: i| you)?, i was wondering (?:if|whether)",
    ),
    "It looks like your message was cut off. What did you want to ask?",
  ],
];

/** Complete after an answer, and empty without one. */
export const FOLLOW_UPS =
  wholly(`continue, go on, carry on, keep going, next, more, tell me(?: more)?, elaborate, expand, explain(?: more| again| further)?,
  describe, try again, another(?: one)?, one more, (?:more )?details?, (?:an |for |another |give me an(?:other)? )?examples?, shorter, longer, simpler,
  (?:what is|what are|what happens|what comes) next, what happened(?: next| then)?, how (?:much|many|long|far|old|big|often|come),
  (?:any )?(?:thoughts|ideas|suggestions|advice), what do you think, (?:the )?pros and cons, what is the difference`);

/** No sentence ends on these. */
export const NEVER_LAST = wordSet("the an my your our their and or because between than");
/** A relational noun that has lost its object: "the capital of". */
export const CUT_AFTER_OF =
  /^(?:(?:what|who) (?:is|are|was|were) |(?:give|tell|show) me |i need )?(?:the|an?|\d\S*)(?: (?!made|capable|afraid|composed|part|symbol|sign|example|type|kind|\w+ed )\S+){1,2} of$/;

/** A clause that got no further than its subject: "so basically I". */
export const CUT_AFTER_SUBJECT = /(?:^| )(?:basically|actually|because|but|if|when|yesterday) (?:i|we)$/;

export const VAGUE_WORDS = wordSet("thing things thingy stuff idk dunno info information question whatsit");

export const KEYBOARD_RUN = anyOf(`\\S*(?:asdf|sdfg|dfgh|fghj|ghjk|hjkl|qwer|zxcv|xcvb|uiop|jkl|sdf|lkj)\\S*`);
