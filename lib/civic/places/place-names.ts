import { wordSet } from "../text/word-set";

/** Names that GeoNames lacks or gives to several places, by place id. "!" marks one that needs its capitals. */
export const NICKNAMES: Record<string, string> = {
  "country:US": "!US, USA, America, United States of America",
  "country:GB": "UK, Britain, Great Britain",
  "country:TR": "Turkey",
  "country:NL": "Holland",
  "country:AE": "UAE",
  "country:CZ": "Czech Republic",
  "country:MM": "Myanmar, Burma",
  "country:CI": "Ivory Coast",
  "country:CD": "DRC, Congo",
  "country:KR": "Korea",
  "country:HK": "Hong Kong",
  "country:PS": "Palestine, West Bank",
  "country:BA": "Bosnia",
  "country:CN": "PRC",
  "country:NZ": "NZ, Aotearoa",
  "state:US.CA": "Calif, Cali, SoCal, NorCal",
  "state:US.NY": "New York State, NYS, Upstate New York",
  "state:US.WA": "Washington State",
  "state:CA.02": "!BC",
  "state:AU.02": "NSW",
  "state:AU.04": "QLD",
  "state:GB.NIR": "!NI",
  "city:5391959": "SF, San Fran",
  "city:5128581": "NYC, New York, Big Apple",
  "city:5368361": "!LA",
  "city:4140963": "DC, Washington DC",
  "city:4560349": "Philly",
  "city:4335045": "NOLA",
  "city:5506956": "Vegas",
  "city:4180439": "ATL",
  "city:4684888": "DFW",
  "city:5746545": "PDX",
  "city:5780993": "SLC, Salt Lake",
  "city:4544349": "OKC",
  "city:4393217": "KCMO",
  "city:4407066": "STL",
  "city:5454711": "ABQ",
  "city:4887398": "Chi Town, Chitown, Windy City",
  "city:4160021": "Jax",
  "city:4699066": "H Town, HTX",
  "city:4671654": "ATX",
  "city:5037649": "Mpls",
  "city:4347778": "Bmore",
  "city:4930956": "Beantown",
  "city:4990729": "Motor City",
  "city:4171563": "St Pete",
  "city:4508722": "Cincy",
  "city:4259418": "Indy",
  "city:5110266": "Bronx",
  "city:2655603": "Brum",
  "city:2641673": "Newcastle",
  "city:2637433": "Southend",
  "city:2645425": "Hull",
  "city:2636841": "Stoke",
  "city:3530597": "CDMX",
  "city:993800": "Joburg",
  "city:3451190": "Rio",
};

/** GeoNames lists these as countries. Their delegates sit in Congress, so here they are states of the US. */
export const US_TERRITORIES = wordSet("PR GU VI AS MP");

/** The counties of New York City's five boroughs, which GeoNames lists as cities. */
export const CITY_OF_COUNTY: Record<string, string> = Object.fromEntries(
  ["005", "047", "061", "081", "085"].map((county) => [`county:US.NY.${county}`, "city:5128581"]),
);

/** Parts of England that people name, but that GeoNames lacks or has only under the names of their councils. */
export const ENGLISH_COUNTIES = `Bedfordshire, Berkshire, Cheshire, Greater Manchester, Merseyside, Northamptonshire,
  South Yorkshire, Sussex, Teesside, Tyne and Wear, West Midlands, West Yorkshire, Yorkshire`;
export const GREATER_LONDON = "county:GB.ENG.GLA";
export const LONDON_BOROUGHS = `Barking and Dagenham, Barnet, Bexley, Brent, Bromley, Camden, Croydon, Ealing, Enfield,
  Greenwich, Hackney, Hammersmith and Fulham, Haringey, Harrow, Havering, Hillingdon, Hounslow, Islington,
  Kensington and Chelsea, Kingston upon Thames, Lambeth, Lewisham, Merton, Newham, Redbridge, Richmond upon Thames,
  Southwark, Sutton, Tower Hamlets, Waltham Forest, Wandsworth`;

/** Postal abbreviations where GeoNames has only a number. */
export const STATE_ABBREVIATIONS: Record<string, string> = {
  "CA.01": "AB",
  "CA.02": "BC",
  "CA.03": "MB",
  "CA.04": "NB",
  "CA.05": "NL",
  "CA.07": "NS",
  "CA.08": "ON",
  "CA.09": "PE",
  "CA.10": "QC",
  "CA.11": "SK",
  "AU.01": "ACT",
  "AU.02": "NSW",
  "AU.03": "NT",
  "AU.04": "QLD",
  "AU.05": "SA",
  "AU.06": "TAS",
  "AU.07": "VIC",
  "AU.08": "WA",
};

/** A complaint in English is likelier to be about one of these. */
export const ENGLISH_SPEAKING = wordSet("US GB CA AU NZ IE");

/** The name of this state is also a city's, and a word for the federal government. */
export const WASHINGTON = "state:US.WA";
