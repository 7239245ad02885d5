import type { PlaceFacts } from "../pack";
import { GREATER_LONDON } from "./gb-facts";

const ENGLAND = "state:GB.ENG";

/** GeoNames lacks these, or has them only under the names of their councils. */
const ENGLISH_COUNTIES = `Bedfordshire, Berkshire, Cheshire, Greater Manchester, Merseyside, Northamptonshire,
  South Yorkshire, Sussex, Teesside, Tyne and Wear, West Midlands, West Yorkshire, Yorkshire`;
const LONDON_BOROUGHS = `Barking and Dagenham, Barnet, Bexley, Brent, Bromley, Camden, Croydon, Ealing, Enfield,
  Greenwich, Hackney, Hammersmith and Fulham, Haringey, Harrow, Havering, Hillingdon, Hounslow, Islington,
  Kensington and Chelsea, Kingston upon Thames, Lambeth, Lewisham, Merton, Newham, Redbridge, Richmond upon Thames,
  Southwark, Sutton, Tower Hamlets, Waltham Forest, Wandsworth`;

export const PLACES: PlaceFacts = {
  otherCodes: ["UK"],
  smallestTown: 1_000,
  speaksEnglish: true,
  isFederation: false,
  keepsCounty: () => true,
  extraAreas: [
    { level: "county", state: ENGLAND, names: ENGLISH_COUNTIES },
    { level: "city", state: ENGLAND, county: GREATER_LONDON, names: LONDON_BOROUGHS },
  ],
  nicknames: {
    "country:GB": "UK, Britain, Great Britain",
    "state:GB.NIR": "!NI",
    "city:2655603": "Brum",
    "city:2641673": "Newcastle",
    "city:2637433": "Southend",
    "city:2645425": "Hull",
    "city:2636841": "Stoke",
  },
  demonyms: { "city:2643743": "londoner", "city:2648579": "glaswegian", "city:2643123": "mancunian" },
  landmarks: {
    Cumbria: "lake district, lake windermere",
    Scotland: "loch lomond, loch ness, cairngorms",
    London: `oxford street, trafalgar square, leicester square, covent garden, piccadilly circus, regents park, hampstead heath,
    tower bridge, hammersmith bridge, blackwall tunnel, kings cross, euston, the tube, london underground, northern line,
    piccadilly line, bakerloo, jubilee line, !DLR, shoreditch, tooting, notting hill, camden lock, camden market`,
    Manchester: "metrolink, moss side, deansgate, ancoats, northern quarter, wythenshawe, mancunian way",
    Liverpool: "toxteth, anfield, albert dock, sefton park, merseyrail, mersey tunnel, mersey tunnels",
    Leeds: "headingley, roundhay, harehills",
    Glasgow: "sauchiehall, govan, govanhill, gorbals, kelvingrove",
    Edinburgh: "princes street, royal mile, leith walk, arthurs seat",
    Belfast: "falls road, shankill",
  },
};
