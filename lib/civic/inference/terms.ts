import type { Scope } from "@/lib/protocol/civic";
import { PACKS } from "../countries/packs";
import { listOf, PhraseTable } from "../text/phrase-table";

/** What a word or phrase says of who decides. */
export interface Term {
  /** Where it is used. The writer's own country is taken if it is listed, and otherwise the first. */
  countries?: string[];
  /** It hints at the country, but yields to the writer's own. */
  weak?: boolean;
  /** It names a government of this level. */
  scope?: Scope;
  /** It names an office that everyone has exactly one of. That implies the place: always, or once it is told to act. */
  office?: "always" | "addressed";
  county?: boolean;
  /** The name or id of the place that it governs, or lies in. */
  place?: string;
  /** It speaks of dealings with other countries. */
  foreign?: boolean;
  /** It asks for something that only a government can do. */
  lawmaking?: boolean;
  /** It means the national government, if nothing says otherwise. */
  central?: boolean;
}

/** The name of this state is also a city's, and a word for the federal government. */
export const WASHINGTON = "state:US.WA";

const US = ["US"];
const GB = ["GB"];
const COUNCILS = ["GB", "AU", "NZ", "IE"];
const WESTMINSTER = ["GB", "CA", "AU", "NZ", "IE", "IN", "ZA", "SG", "MY", "KE", "GH", "PK", "JM", "MT"];

const TERMS: [Term, string][] = [
  [{ scope: "local", office: "always" }, "mayor, mayors office"],
  [
    { scope: "local" },
    `city council, the city council, our city council, my city council, our town council, city hall, town council, town hall, town board,
    city manager, city councilman, city councilwoman, alderman, aldermen, village board, selectmen, board of supervisors, city commission`,
  ],
  [{ scope: "local", office: "always", countries: COUNCILS, weak: true }, "our councillor, my councillor"],
  [
    { scope: "local", office: "addressed", county: true, countries: US, weak: true },
    "sheriff, county executive, district attorney",
  ],
  [
    { scope: "local", county: true, countries: US, weak: true },
    "county commission, county commissioners, county board, county supervisors",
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
  [{ scope: "state", office: "addressed", countries: US, weak: true }, "governor"],
  [
    { scope: "state", countries: US, weak: true },
    `state legislature, state legislators, state senate,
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
    affordable care act, fafsa, daca, h1b, h 1b, green card, green cards, pell grant, pell grants, national guard, !H.R., guantanamo, ndaa, hillary clinton, the administration, citizens united, patriot act, national cemetery, national monument, national park, national parks, state lines, secretary of education, secretary of defense, secretary of the interior, medal of honor,
    presidential, vice president, first lady, surgeon general, secretary of state, secretary of the, army corps, coast guard, marine corps,
    air force one, tricare, gi bill, public lands, national forest, wildlife refuge, endangered species act, bill of rights,
    fourth amendment, 4th amendment, 14th amendment, executive action, !TPS, h4, eb 2, eb 3, eb 5, i 485, va hospital, va hospitals, va benefits, va claims, selective service,
    common core, no child left behind, keystone xl, dakota access, grand canyon, yellowstone, yosemite, great lakes, arctic refuge`,
  ],
  [
    { scope: "national", countries: ["US", "CA", "AU", "DE", "CH", "BR", "MX", "NG"] },
    "federal, federally, feds, federal government",
  ],
  [
    { scope: "national", countries: US, weak: true },
    "the senate, senators, the president, mr president, the attorney general, supreme court, pardon, obama, trump, biden",
  ],
  [
    { scope: "national", countries: GB },
    `westminster, whitehall, downing street, house of lords, the lords, hm government,
    the chancellor, home secretary, health secretary, education secretary, david cameron, theresa may, boris johnson, tony blair, corbyn, sunak, starmer, ministry of, the queen, trident, human rights act, eu membership, single market, universal credit, brexit, article 50, national insurance, state pension, my state pension, our state pension, !PIP,
    bedroom tax, stamp duty, personal independence payment, winter fuel, tv licence, licence fee,
    foreign secretary, foreign office, transport secretary, justice secretary, cabinet office, royal family, buckingham palace, royal navy,
    !RAF, !ESA, !DLA, !JSA, jobseekers allowance, carers allowance, attendance allowance, housing benefit, child benefit, pension credit,
    motability, highway code, hunting act, equality act, barnett formula, jeremy hunt, george osborne, farage, help to buy`,
  ],
  // As the longer phrase, this keeps the head of a college or a club from being taken for the nation's.
  [{}, "the president of"],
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
    `american, medicaid, section 8, food stamps, !SNAP, !EBT, !GOP, republicans, democrats,
    interstate, 401k, hoa, homeowners association, little league, zip code, !ADA, title ix`,
  ],
  [{ countries: COUNCILS, weak: true, central: true }, "councils"],
  [{ countries: US, central: true }, "americans"],
  [
    { countries: GB, central: true },
    "brits, britons, nhs, heathrow, gatwick, third runway, academisation, road tax, national curriculum, gcse, gcses, a levels, sats",
  ],
  [
    { countries: GB },
    `british, council tax, fly tipping, flytipping, tory,
    tories, ukip, a&e, !MOT, council house, council flat, council housing, housing association, blue badge,
    camhs, ccg, dbs, sure start, a and e, key stage, ebacc, leasehold, !SEND, ehcp, eu referendum, bank holiday, !ULEZ`,
  ],
  [{ countries: ["CA"] }, "canadian, canadians, ohip, odsp"],
  [{ countries: ["AU"] }, "australian, australians, aussies, hecs, ndis, negative gearing"],
  [{ countries: ["IE"] }, "gardai, garda"],
  [{ countries: ["NZ"] }, "new zealanders, kiwisaver"],
  [{ countries: ["ZA"] }, "south african, south africans, load shedding"],
  [{ countries: ["IN"] }, "lakh, crore, panchayat, municipal corporation"],
  [
    { countries: COUNCILS, weak: true },
    `council, gp, gps, motorway, motorways, lorry, lorries,
    petrol, car park, car parks, pavement, pavements, wheelie bin, bin collection, bin collections, allotment,
    allotments, high street, postcode, pensioners, !VAT, uni, mum, mums, green belt, primary schools, sixth form,
    legalise, privatise, nationalise, renationalise, recognise, criminalise, decriminalise, licence, neighbourhood,
    neighbours, programme, quid, referendum on, carers, pupils, headteacher, bins, rubbish, kerb, lollipop lady, zebra crossing,
    pelican crossing, dual carriageway, town centre, city centre, leisure centre, secondary schools, school dinners, hgv, hgvs,
    offence, offences, defence, labelling, travellers, bursary, term time, drink driving`,
  ],
  [
    { scope: "international", foreign: true },
    `tibet, tibetans, rohingya, uyghurs, uighurs, kurds, yazidis, hazaras, tamils, isis, taliban, boko haram, middle east, hamas,
    hezbollah, putin, assad, erdogan, netanyahu, maduro, kim jong, xi jinping, kremlin, darfur, west bank, falun gong`,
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
  [
    { lawmaking: true, central: true },
    "national, local authorities, government, goverment, govt, ministers, referendum, constitution",
  ],
];

const LANDMARK_TERMS = PACKS.flatMap(({ country, places }) =>
  Object.entries(places.landmarks).map(([place, names]): [Term, string] => [{ countries: [country], place }, names]),
);

export const TERM_TABLE = new PhraseTable(
  [...TERMS, ...LANDMARK_TERMS].flatMap(([term, phrases]) =>
    listOf(phrases).map((phrase): [string, Term] => [phrase, term]),
  ),
);
