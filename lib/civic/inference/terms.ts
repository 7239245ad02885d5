import type { Scope } from "@/lib/protocol/civic";
import { listOf, PhraseTable } from "../text/phrase-table";

/** What a word or phrase says of who decides. */
export interface Term {
  /** Where it is used. The writer's own country is taken if it is listed, and otherwise the first. */
  countries?: string[];
  /** It hints at the country, but yields to the writer's own. */
  weak?: boolean;
  /** It names a government of this level. */
  scope?: Scope;
  /** It names an office that everyone has exactly one of, so the place is implied. */
  office?: boolean;
  county?: boolean;
  /** The id of the place that it governs. */
  place?: string;
  /** It speaks of dealings with other countries. */
  foreign?: boolean;
  /** It asks for something that only a government can do. */
  lawmaking?: boolean;
  /** It means the national government, if nothing says otherwise. */
  central?: boolean;
}

const US = ["US"];
const GB = ["GB"];
const COUNCILS = ["GB", "AU", "NZ", "IE"];
const WESTMINSTER = ["GB", "CA", "AU", "NZ", "IE", "IN", "ZA", "SG", "MY", "KE", "GH", "PK", "JM", "MT"];

const TERMS: [Term, string][] = [
  [
    { scope: "local", office: true },
    `mayor, mayors office, city council, city hall, town council, town hall, town board,
    city manager, city councilman, city councilwoman, alderman, aldermen, village board, selectmen, board of supervisors, city commission`,
  ],
  [{ scope: "local", office: true, countries: COUNCILS, weak: true }, "our councillor, my councillor"],
  [
    { scope: "local", office: true, county: true, countries: US, weak: true },
    `sheriff, county commission,
    county commissioners, county board, county supervisors, county executive, district attorney`,
  ],
  [{ scope: "local", county: true }, "the county, our county, my county"],
  [
    { scope: "local" },
    `the city, our city, my city, this city, our town, my town, this town, the township, our village,
    local government, city government, zoning board, planning board, planning commission, public works, code enforcement, the municipality`,
  ],
  [
    { scope: "local", countries: COUNCILS, weak: true },
    `the council, our council, my council, local council,
    parish council, borough council, district council, county council, local authority, councillors, councillor`,
  ],
  [
    { scope: "state", office: true, countries: US, weak: true },
    `governor, state legislature, state legislators, state senate,
    state senator, state rep, state representative, state house, statehouse, state assembly, state lawmakers,
    general assembly, the legislature, state capitol`,
  ],
  [
    { scope: "state" },
    `our state, my state, this state, statewide, state law, state government, state budget, the province,
    our province, provincial government, the premier, chief minister`,
  ],
  [{ scope: "state", countries: US }, "dmv, state troopers, state police, state income tax"],
  [
    { scope: "state", countries: GB, place: "state:GB.SCT" },
    "holyrood, scottish parliament, scottish government, msp, msps",
  ],
  [
    { scope: "state", countries: GB, place: "state:GB.WLS" },
    "senedd, welsh government, welsh assembly, welsh parliament",
  ],
  [{ scope: "state", countries: GB, place: "state:GB.NIR" }, "stormont, northern ireland assembly"],
  [{ scope: "state", countries: ["CA"], place: "state:CA.08" }, "mpp, mpps"],
  [{ countries: GB, place: "state:GB.SCT" }, "scottish"],
  [{ countries: GB, place: "state:GB.WLS" }, "welsh"],
  [
    { scope: "national", countries: US },
    `congress, congressional, congressman, congresswoman, congressmen, white house,
    capitol hill, us senate, house of representatives, executive order, scotus, potus, filibuster, electoral college,
    second amendment, 2nd amendment, first amendment, 1st amendment, medicare, social security, obamacare,
    affordable care act, fafsa, daca, h1b, h 1b, green card, green cards, pell grant, pell grants, national guard, !H.R., guantanamo, ndaa, hillary clinton, the administration, citizens united, patriot act, national cemetery, national monument, national park, national parks, state lines, secretary of education, secretary of defense, secretary of the interior, attorney general of the, medal of honor`,
  ],
  [
    { scope: "national", countries: ["US", "CA", "AU", "DE", "CH", "BR", "MX", "NG"] },
    "federal, federally, feds, federal government",
  ],
  [
    { scope: "national", countries: US, weak: true },
    "the senate, senators, the president, mr president, supreme court, pardon, obama, trump, biden",
  ],
  [
    { scope: "national", countries: GB },
    `westminster, whitehall, downing street, house of lords, the lords, hm government,
    the chancellor, home secretary, health secretary, education secretary, david cameron, theresa may, boris johnson, tony blair, corbyn, sunak, starmer, ministry of, the queen, trident, human rights act, eu membership, single market, universal credit, brexit, article 50, national insurance, state pension, !PIP,
    bedroom tax, stamp duty, personal independence payment, winter fuel, tv licence, licence fee`,
  ],
  [{ scope: "national", countries: WESTMINSTER }, "parliament, house of commons, prime minister, !PM, mp, mps"],
  [{ scope: "national", countries: ["CA"] }, "parliament hill, house of commons of canada"],
  [{ scope: "national", countries: ["IE"] }, "dail, taoiseach, oireachtas"],
  [{ scope: "national", countries: ["IN"] }, "lok sabha, rajya sabha, aadhaar"],
  [{ scope: "national", countries: ["DE"] }, "bundestag, bundesregierung"],
  [
    { scope: "national" },
    `nationwide, nationally, national law, national government, central government, this country,
    our country, across the country, every state, all states, all 50 states, all councils, national holiday`,
  ],
  [
    { scope: "international" },
    `world leaders, international community, worldwide, all nations, every country,
    all countries, global treaty, international law, g7, g20, climate summit`,
  ],
  [
    { countries: US },
    `american, americans, medicaid, section 8, food stamps, !SNAP, !EBT, !GOP, republicans, democrats,
    interstate, 401k, hoa, homeowners association, little league, zip code, !ADA, title ix`,
  ],
  [{ countries: GB, central: true }, "nhs, road tax, national curriculum, gcse, gcses, a levels, sats"],
  [
    { countries: GB },
    ` british, brits, britons, council tax,  fly tipping, flytipping, tory,
    tories, ukip, a&e, !MOT, council house, council flat, council housing, housing association, blue badge,
    leasehold, !SEND, ehcp, eu referendum, bank holiday, !ULEZ`,
  ],
  [{ countries: ["CA"] }, "canadian, canadians, ohip, odsp"],
  [{ countries: ["AU"] }, "australian, australians, aussies, hecs, ndis, negative gearing"],
  [{ countries: ["IE"] }, "gardai, garda"],
  [{ countries: ["NZ"] }, "new zealanders, kiwisaver"],
  [{ countries: ["ZA"] }, "south african, south africans, load shedding"],
  [{ countries: ["IN"] }, "lakh, crore, panchayat, municipal corporation"],
  [
    { countries: COUNCILS, weak: true },
    `council, councils, gp, gps, motorway, motorways, lorry, lorries,
    petrol, car park, car parks, pavement, pavements, wheelie bin, bin collection, bin collections, allotment,
    allotments, high street, postcode, pensioners, !VAT, uni, mum, mums, green belt, primary schools, sixth form,
    legalise, privatise, nationalise, renationalise, recognise, criminalise, decriminalise, licence, neighbourhood,
    neighbours, programme, quid, referendum on, carers, pupils, headteacher`,
  ],
  [
    { scope: "international", foreign: true },
    "tibet, rohingya, uyghurs, kurds, isis, taliban, boko haram, middle east",
  ],
  [
    { foreign: true },
    `sanction, sanctions, embargo, war, wars, invasion, invade, troops, airstrikes, air strikes, bombing,
    ceasefire, genocide, massacre, regime, dictator, dictatorship, human rights, humanitarian, foreign aid, aid to,
    arms sales, selling arms, selling weapons, arming, military, diplomatic, embassy, ambassador, condemn, persecution,
    political prisoners, refugees, occupation, treaty, trade deal, foreign policy, stand with, intervene, pressure,
    war crimes, atrocities, blockade, crackdown, terrorist, coup, innocent, civilians`,
  ],
  [
    { lawmaking: true },
    `ban, banned, outlaw, illegal, legalize, law, laws, legislation, legislate, regulate, regulated,
    regulation, regulations, regulators, antitrust, break up, prosecute, investigate, subsidies, subsidize, subsidise,
    lawmakers, legislators, politicians, ordinance, mandate, repeal, offence, criminalize, criminalise, legalise, pay tax, pay taxes, veto, amendment, statute`,
  ],
  [{ lawmaking: true, central: true }, "national, government, goverment, govt, ministers, referendum, constitution"],
];

export const TERM_TABLE = new PhraseTable(
  TERMS.flatMap(([term, phrases]) => listOf(phrases).map((phrase): [string, Term] => [phrase, term])),
);
