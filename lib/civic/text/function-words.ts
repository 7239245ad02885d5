import { wordSet } from "./word-set";

/** Words that carry grammar and no subject matter, as `fold` writes them. */
export const FUNCTION_WORDS = wordSet(`
  a about above across after again against ago all almost already also although always am among an and another any
  anybody anyone anything anywhere are arent around as at away be because been before being below between both but by
  can cannot cant could couldnt did didnt do does doesnt doing done dont down during each either else enough even ever
  every everybody everyone everything everywhere few for from get gets getting go goes going gonna got had hadnt has
  hasnt have havent having he her here hers him his how however i id if ill im in instead into is isnt it its itself
  ive just keep keeps least less let lets like lot lots made make makes making many may me might mine more most much
  must my myself near need needs neither never no nobody none nor not nothing now nowhere of off often ok on once one
  only onto or other others ought our ours out over own per please put quite rather really same says seems shall she
  should shouldnt since so some somebody someone something somewhere still such than that thats the their theirs them
  themselves then there theres these they theyre theyve thing things this those though through thru till to too
  toward towards under unless until up upon us very via want wants was wasnt way we were werent weve what whats when
  where whether which while who whole whom whose why will with within without wont would wouldnt yet you your youre
`);

/** The word before one of these, at the start of a sentence, is its subject. */
export const AFTER_A_SUBJECT = wordSet(`
  is has hasnt isnt was needs should must keeps wants wont cant will just still doesnt didnt closed cut raised spent
  approved lost froze took sent sold charges makes pays treats refuses workers employees staff
`);

/** The word is a verb that would make the one before it a subject. */
export const followsSubject = (key: string): boolean => AFTER_A_SUBJECT.has(key) || /..ed$/.test(key);
