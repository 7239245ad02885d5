import { wordSet } from "../text/word-set";

/** Before a name, these say that it is a place. */
export const LOCATIVES = wordSet("in near around across throughout downtown outside central uptown suburban");
export const WEAK_LOCATIVES = wordSet("at from of to into through between north south east west");

/** "The city of Mobile", "the mayor of Reading". */
export const BEFORE_OF = wordSet("city town village borough mayor state county township residents streets governor");

/** After a name, these say that it is a place even if it is also an ordinary word. */
export const GOVERNING_NOUNS = wordSet("council councillors borough township mayor pd isd");

/** After a name that is no ordinary word, these do. */
export const CIVIC_NOUNS = wordSet(`
  city town county district police cops sheriff fire school schools high public library libraries hospital hospitals
  general infirmary roads streets buses bus transit metro station airport parking parks water residents rents rent
  housing landlords taxpayers traffic tap bin bins potholes university college zoo
`);

/** The name before these is a street's, or a war's. */
export const NOT_A_TOWN_BEFORE = wordSet(`
  st street ave avenue rd road blvd boulevard lane drive way act convention conventions accord accords protocol
  agreement square garden administration syndrome carriage carriages cab cabs crude
`);

/** The name after these is a person's. */
export const TITLES = wordSet(`
  mr mrs ms miss dr president senator sen rep governor gov mayor judge justice secretary officer chief sir lord lady
  king queen prince princess councillor councilman councilwoman commissioner general named called son daughter
`);

export const DETERMINERS = wordSet("a an the my our your his her their this that these those no some any every");

/** A town with one of these names needs a word such as "in", and the word after one is a surname. */
export const GIVEN_NAMES = wordSet(`
  aaron abraham ada adam adrian alan albert alex alice allen alma alvin amy andrew andy ann anna anthony arthur barack
  barry ben bernie beverly bill bob boris bradley brandon brian bruce bryan carl carol carson cary chad chandler charles
  charlie chelsea chris christopher clayton craig daniel darwin dave david donald douglas dylan ed edward elizabeth emily
  emma eric ethan frank franklin gary george gilbert gordon greg harry helen henry hillary howard jack jacob james jane
  jason jeff jennifer jeremy jerome jesse jim joe john joseph josh katy keith kelly ken kevin kyle larry laura lauren
  lawrence lee leslie lewis linda lisa logan lucy luke marcus margaret maria marion martin mary matt matthew michael
  michelle mike nancy nick nicola nigel norman oliver patrick paul peter rachel ray richard rick rob robert ron ross roy
  russell ryan sam sarah scott sean sebastian sharon shirley simon stephen steve steven susan taylor ted theresa thomas
  tim tom tony tracy troy tyler vincent walter warren wayne whitney william zachary
`);

/** Some town has each of these names, but it is meant only when its region follows. */
export const NEVER_ALONE = wordSet(`
  january march april may june july august north south east west asia africa europe arab chinatown parliament congress
  english spanish french christmas college university hospital court
`);

/** After a name that opens a sentence, these say that it is a town's government: "Reading installed…". */
export const ACTS_OF_A_TOWN = wordSet(`
  put puts installed built approved voted spent spends banned fined fines towed closed closes shut scrapped axed
  demolished introduced removed charges charged refuses refused ignores ignored promised wasted hiked doubled sold
`);

/** Towns whose names are adjectives, which they are when a noun follows: "in Mobile homes". */
export const ADJECTIVES = wordSet(`
  normal mobile liberal superior independent ideal standard nice orange golden humble imperial central universal
  industrial commercial rural royal grand sandy plain early paramount stable white brown
  green gray grey clever strong sublime temperate modest federal national international marine alpine urban
`);

/** What a town's buses or people do, which shows that the name before was no adjective. */
export const PLAIN_VERBS = wordSet(
  "run runs close closes flood floods pay pays stink stinks suck sucks look looks take takes cost costs deserve deserves",
);

/** Names of other things that are one slip away from a large city's or a state's. */
export const NOT_SLIPS = wordSet("chicano chicana georgie bristow montane");

/** "Lake Havasu", "Kankakee River". */
export const FEATURES_BEFORE = wordSet("lake loch lough river");
export const FEATURES_AFTER = wordSet("lake river creek reservoir park canal lagoon estuary bay forest woods common");

/** These tell a city from the state of the same name. */
export const CITY_MATTERS = wordSet(
  "subway subways borough boroughs downtown midtown uptown neighborhood block taxis cabs",
);
export const STATE_MATTERS = wordSet("upstate rural counties farms farmers thruway prisons legalization licenses");
