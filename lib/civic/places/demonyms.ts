import { PACKS } from "../countries/packs";
import { wordSet } from "../text/word-set";

const COUNTRIES = `afghan:AF armenian:AM bangladeshi:BD belarusian:BY brazilian:BR burmese:MM cambodian:KH chinese:CN
  colombian:CO congolese:CD cuban:CU dutch:NL egyptian:EG eritrean:ER ethiopian:ET filipino:PH french:FR german:DE
  ghanaian:GH greek:GR haitian:HT hungarian:HU indian:IN indonesian:ID iranian:IR iraqi:IQ irish:IE israeli:IL italian:IT
  japanese:JP kenyan:KE korean:KR lebanese:LB libyan:LY malaysian:MY mexican:MX nepali:NP nigerian:NG pakistani:PK
  palestinian:PS polish:PL  russian:RU saudi:SA somali:SO spanish:ES sudanese:SD swedish:SE syrian:SY
  taiwanese:TW thai:TH tibetan:CN turkish:TR ugandan:UG ukrainian:UA  venezuelan:VE vietnamese:VN yemeni:YE
  zimbabwean:ZW`;

const STATES = "albertan:CA.01 ontarian:CA.08 queenslander:AU.04";
const CITIES = "torontonian:6167865";

const entries = (level: string, list: string) =>
  [...wordSet(list)].map((entry): [string, string] => [entry.replace(/:.*/, ""), entry.replace(/.*:/, `${level}:`)]);

/** The id of the place that a word for its people stands for. */
export const DEMONYMS = new Map([
  ...entries("country", COUNTRIES),
  ...entries("state", STATES),
  ...entries("city", CITIES),
  ...PACKS.flatMap(({ places }) => Object.entries(places.demonyms)).map(([id, word]): [string, string] => [word, id]),
]);
