import { listOf } from "../text/phrase-table";
import { wordSet } from "../text/word-set";

/** Words that a subject line may add, because they ask or frame and state nothing. */
export const FRAMING_WORDS = wordSet(`
  act action address addressing answer answers ask asking attention better call calling change changes concern concerned
  concerns complaint deserve deserves demand end ensure fair fairer fix fixing help improve improvement issue issues
  look matter needed problem problems protect reconsider reduce reform request requesting resolve respond response
  restore review save solution solutions solve stop support tackle take time urge urgent urgently regarding repair
  repairs lower high rising cost costs people person writer resident residents community local situation lack poor
  affordable unaffordable access leave leaves leaving causing cause affecting affects hard harder difficult
  accountable accountability hold policy condition conditions service services long delay delays increase increases
`);

export const NUMBER_WORDS = wordSet(`
  two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty hundred hundreds thousand
  thousands million millions billion billions dozen dozens half double doubled twice triple tripled percent majority
  decade decades years months weeks
`);

/** Beginnings of words that threaten, accuse or report harm. None may appear unless the person wrote it. */
export const GRAVE_STEMS = listOf(`
  sue, suing, lawsuit, lawyer, attorney, legal, court, prosecut, boycott, protest, strike, riot, resign, recall, impeach,
  vote, voting, elect, consequenc, regret, warn, threat, ultimatum, expos, revenge, retaliat, attack, burn, bomb, shoot,
  destroy, violen, kill, murder, dead, death, die, dying, fatal, injur, poison, cancer, illegal, unlawful, crim, corrupt,
  brib, fraud, steal, stole, theft, lie, lying, liar, racis, discriminat, abus, neglig, scandal, child, elderly, evict
`);

export const THREAT_PHRASES = ["or else", "or we", "or i", "or face", "will pay", "last chance", "we will", "i will"];
