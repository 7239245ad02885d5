import { wholly, wordSet } from "../text/phrases";

/** A turn made of these and function words raises no subject. */
export const SMALL_TALK_WORDS = wordSet(`hiya howdy yo sup heya greetings welcome good great fine well nice cool awesome
  perfect morning afternoon evening night day today tonight thank cheers bye goodbye see later soon help helping assist
  assistance assistant ai bot chatbot askback ask question questions quick glad happy pleasure meet hear going go sure
  course ahead need needs want know let like feel free mind problem worries sorry ready chat talk tell got get yeah yep
  yup nope nah lol haha wow alright right hope wonderful lovely asking test testing name lot favor favour answer try best
  bring brings friend buddy mate appreciate`);

/** Whole messages that look unfinished or full of pronouns, and are neither. */
export const SET_PHRASES =
  wholly(`(?:hi|hello|hey|yo)(?: there| again| all| you| everyone)?, thanks?(?: you)?(?: (?:so|very|a|for|again|that|please)(?: .*)?)?,
  ok, okay, k, kk, yes, no, oh, hmm+, huh, please, help(?: me)?, i need (?:some )?help, help me understand, not sure,
  i do not know, what do you mean(?: by that)?, what are my options, sure, never mind, nothing, no thanks, not (?:really|much|now),
  me too, you too, same(?: here)?, (?:who|what|how|where) (?:are|were) (?:you|u)(?! supposed| meant| saying)(?: .*)?, how (?:have|do|about) you(?: been| do)?,
  how r you, what (?:can|do) you do(?: .*)?, what about you, and you, what is up(?: .*)?, what up, what is new(?: with you)?,
  what is (?:going on|happening|good), (?:are )?(?:you (?:still )?|still )(?:there|ok|okay|up|here|around|with me), (?:is )?any(?:one|body) (?:there|here),
  how (?:is|goes) (?:it|everything|life|things)(?: (?:going|hanging|been|with you|today).*)?, (?:hi |hey |hello )?(?:there )?how are things(?: .*)?,
  (?:i )?(?:got|get|love|like|appreciate|knew|did|made|nailed|see) (?:it|that|this), forget (?:about )?(?:it|that),
  that (?:is|was|will be|would be) (?:all|it|enough)(?: .*)?, (?:that|this|it) (?:helps|helped|works|worked|makes sense)(?: .*)?,
  (?:that|this|it) (?:is|was|has been|sounds) (?:(?:so|very|really|a) )?(?:great|good|nice|fun|cool|fine|ok|okay|helpful|perfect|lovely|pleasure|awesome)(?: .*)?,
  (?:that|this) (?:is|was) (?:funny|hilarious|interesting|amazing|kind|sweet)(?: of you)?, that will (?:do|work)(?: .*)?, (?:it|that) (?:is|was|has been) .* (?:with|to|of|meeting) you(?: today| too)?,
  i (?:am (?:so |really )?(?:glad|happy|grateful|thankful|pleased)|(?:really )?(?:appreciate|thank)) (?:that )?(?:you|your|for)(?: .*)?, i (?:have|got) a (?:quick )?question, is this (?:a|an) (?:real )?(?:bot|robot|computer|person|human|ai)(?: .*)?,
  take it easy, i am (?:out|off|back|here|done)(?: .*)?, what (?:can|should) i ask(?: .*)?, is (?:this|it) (?:thing )?(?:on|working),
  (?:this is )?(?:just |only )?a test, can i ask(?: you)?(?: .*)?, what is it like (?:being|to be) .*`);
