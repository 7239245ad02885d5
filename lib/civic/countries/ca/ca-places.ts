import type { PlaceFacts } from "../pack";

/** The postal abbreviation of each province and territory, by its number in GeoNames. */
const PROVINCES = {
  "01": "AB",
  "02": "BC",
  "03": "MB",
  "04": "NB",
  "05": "NL",
  "07": "NS",
  "08": "ON",
  "09": "PE",
  "10": "QC",
  "11": "SK",
  "12": "YT",
  "13": "NT",
  "14": "NU",
};

export const provinceId = (code: string): string =>
  `state:CA.${Object.entries(PROVINCES).find(([, known]) => known === code)?.[0]}`;

export const PLACES: PlaceFacts = {
  smallestTown: 15_000,
  speaksEnglish: true,
  isFederation: true,
  stateCodes: PROVINCES,
  nicknames: {
    "state:CA.02": "!BC, Colombie-Britannique",
    "state:CA.04": "Nouveau-Brunswick",
    "state:CA.05": "Newfoundland, Terre-Neuve",
    "state:CA.07": "Nouvelle-Écosse",
    "state:CA.09": "!PEI, Île-du-Prince-Édouard",
    "state:CA.13": "!NWT",
    "city:6077243": "MTL",
    "city:6325494": "Quebec City, Ville de Québec",
  },
  demonyms: {
    "state:CA.01": "albertan",
    "state:CA.08": "ontarian",
    "state:CA.10": "quebecer",
    "city:6167865": "torontonian",
    "city:6077243": "montrealer",
  },
  landmarks: {
    Toronto: "gardiner expressway, don valley parkway, cn tower",
    Montreal: "plateau mont royal, hochelaga, villeray",
    "Vancouver BC": "downtown eastside, kitsilano, gastown",
    Ottawa: "byward market, rideau canal",
  },
};
