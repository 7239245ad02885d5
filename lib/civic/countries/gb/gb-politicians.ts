import { hasSurname } from "../../jurisdictions/find-officeholder";
import type { Officeholder, Title } from "../../jurisdictions/matter";
import type { Area } from "../../places/area";
import { fold } from "../../text/fold";
import { listOf } from "../../text/phrase-table";
import { wordSet } from "../../text/word-set";
import type { HolderRequest } from "../pack";
import { areasAround } from "./authorities";
import { firstMinisterOf, mayorOf, PRIME_MINISTER } from "./leaders";

export const TITLES: Title[] = [
  { words: "mayor", titleWord: "mayor", scope: "local" },
  {
    words: "councillor, councillors, cllr, city council, borough council, district council, county council",
    titleWord: "council",
    scope: "local",
  },
  { words: "council", titleWord: "council", isShared: true },
  { words: "first minister", titleWord: "first", scope: "state" },
  { words: "msp, msps, mla, mlas", titleWord: "members", scope: "state", isShared: true },
  { words: "mp, mps", titleWord: "mp", isShared: true },
  { words: "prime minister, downing street", titleWord: "prime", scope: "national" },
  {
    words: "home secretary, health secretary, education secretary, transport secretary, foreign secretary",
    titleWord: "secretary",
  },
  { words: "chancellor", titleWord: "chancellor", isShared: true },
  { words: "pm", titleWord: "prime", scope: "national", isShared: true },
];

// No roster lists these. A name only leads to the office and is never shown as its holder, so a former holder does no harm.
const PRIME_MINISTERS = "Keir Starmer, Rishi Sunak, Liz Truss, Boris Johnson, Theresa May, David Cameron";
const FIRST_MINISTERS = {
  "state:GB.SCT": "John Swinney, Humza Yousaf, Nicola Sturgeon",
  "state:GB.WLS": "Eluned Morgan, Vaughan Gething, Mark Drakeford",
  "state:GB.NIR": "Michelle O'Neill, Emma Little-Pengelly",
};
const MAYORS = {
  "Greater London": "Sadiq Khan",
  "Greater Manchester": "Andy Burnham",
  Merseyside: "Steve Rotheram",
  "West Yorkshire": "Tracy Brabin",
  "South Yorkshire": "Oliver Coppard",
  Teesside: "Ben Houchen",
};
/** These stand for a politician only with a title, a first name or the politician's own place. */
const COMMON_SURNAMES = wordSet("johnson may cameron morgan oneill khan");

export function officeholders({ surname, atlas: { gazetteer } }: HolderRequest): Officeholder[] {
  const called = (names: string) =>
    listOf(names).flatMap((name) =>
      hasSurname(name, surname) ? [{ name, needsContext: COMMON_SURNAMES.has(surname) }] : [],
    );
  const premiers = called(PRIME_MINISTERS).map((person): Officeholder => ({
    ...person,
    office: PRIME_MINISTER,
    titleWord: "prime",
    scope: "national",
  }));
  const firstMinisters = Object.entries(FIRST_MINISTERS).flatMap(([id, names]) => {
    const place = gazetteer.byId(id);
    const office = firstMinisterOf(place);
    return office
      ? called(names).map((person): Officeholder => ({ ...person, office, place, titleWord: "first", scope: "state" }))
      : [];
  });
  const mayors = Object.entries(MAYORS).flatMap(([region, names]) => {
    const place = gazetteer.names
      .get(fold(region))
      .find(({ country, level }) => country === "GB" && level === "county");
    const office = mayorOf([region]);
    const takesIn = (area: Area) => area.country === "GB" && mayorOf(areasAround(area))?.id === office?.id;
    return office
      ? called(names).map((person): Officeholder => ({
          ...person,
          office,
          place,
          takesIn,
          titleWord: "mayor",
          scope: "local",
        }))
      : [];
  });
  return [...premiers, ...firstMinisters, ...mayors];
}
