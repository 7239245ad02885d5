import { hasSurname } from "../../jurisdictions/find-officeholder";
import type { Officeholder, Title } from "../../jurisdictions/matter";
import type { Area } from "../../places/area";
import { listOf } from "../../text/phrase-table";
import { wordSet } from "../../text/word-set";
import type { HolderRequest } from "../pack";
import { provinceId } from "./ca-places";
import { municipalityOf } from "./municipality-of";
import { mayorOf, premierOf, PRIME_MINISTER } from "./resolve-offices";

export const TITLES: Title[] = [
  { words: "mayor, maire, mairesse", titleWord: "mayor", scope: "local" },
  { words: "city council, councillor, conseil municipal", titleWord: "council", scope: "local" },
  { words: "premier", titleWord: "premier", scope: "state", isShared: true },
  // In French this is the head of a province or of Canada, so it does not give the level.
  { words: "premier ministre, première ministre", titleWord: "premier" },
  { words: "mpp, mna, mla, mha", titleWord: "member", scope: "state", isShared: true },
  { words: "mp", titleWord: "mp", isShared: true },
  { words: "prime minister", titleWord: "prime", scope: "national" },
];

// A name only leads to the office and is never shown as its holder, so a former holder does no harm.
const PRIME_MINISTERS = "Mark Carney, Justin Trudeau";
const PREMIERS = {
  AB: "Danielle Smith",
  BC: "David Eby",
  MB: "Wab Kinew",
  NB: "Susan Holt",
  NS: "Tim Houston",
  ON: "Doug Ford",
  QC: "François Legault",
  SK: "Scott Moe",
};
const MAYORS = {
  "city:6167865": "Olivia Chow",
  "city:6077243": "Soraya Martinez Ferrada, Valérie Plante",
  "city:6173331": "Ken Sim",
  "city:6094817": "Mark Sutcliffe",
};
/** These stand for a politician only with a title, a first name or the politician's own place. */
const COMMON_SURNAMES = wordSet("smith holt houston ford moe chow sim plante sutcliffe");

export function officeholders({ surname, atlas: { gazetteer } }: HolderRequest): Officeholder[] {
  const called = (names: string, post: Omit<Officeholder, "name">): Officeholder[] =>
    listOf(names)
      .filter((name) => hasSurname(name, surname))
      .map((name) => ({ ...post, name, needsContext: COMMON_SURNAMES.has(surname) }));
  return [
    ...["prime", "premier"].flatMap((titleWord) =>
      called(PRIME_MINISTERS, { office: PRIME_MINISTER, titleWord, scope: "national" }),
    ),
    ...Object.entries(PREMIERS).flatMap(([code, names]) => {
      const place = gazetteer.byId(provinceId(code));
      return called(names, { office: premierOf(place), place, titleWord: "premier", scope: "state" });
    }),
    ...Object.entries(MAYORS).flatMap(([id, names]) => {
      const place = gazetteer.byId(id);
      const city = municipalityOf(place ?? null);
      const takesIn = (area: Area) => municipalityOf(area)?.id === city?.id;
      return called(names, { office: mayorOf(city), place, takesIn, titleWord: "mayor", scope: "local" });
    }),
  ];
}
