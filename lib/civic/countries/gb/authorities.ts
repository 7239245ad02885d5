import type { Area } from "../../places/area";
import type { Gazetteer } from "../../places/gazetteer";
import { fold } from "../../text/fold";
import { listOf } from "../../text/phrase-table";
import { DISTRICTS, SOLE_COUNCILS } from "./districts";

export interface Authority {
  /** Its area, as in "Charnwood". */
  area: string;
  name: string;
  tier: "district" | "county" | "sole";
}

const CITY_COUNCILS =
  listOf(`Belfast, Birmingham, Brighton and Hove, Bristol, Coventry, Derby, Leeds, Leicester, Liverpool,
  Manchester, Milton Keynes, Newport, Nottingham, Peterborough, Plymouth, Portsmouth, Salford, Sheffield, Southampton,
  Southend-on-Sea, Stoke-on-Trent, Sunderland`);

/** Councils that are not simply their area's name and "Council". */
const OTHER_NAMES = new Map([
  ["Anglesey", "Isle of Anglesey County Council"],
  ["City of London", "City of London Corporation"],
  ["County Durham", "Durham County Council"],
  ["Edinburgh", "City of Edinburgh Council"],
  ["Eilean Siar", "Comhairle nan Eilean Siar"],
  ["Isles of Scilly", "Council of the Isles of Scilly"],
  ["Kingston upon Hull", "Hull City Council"],
  ["Newcastle upon Tyne", "Newcastle City Council"],
  ["York", "City of York Council"],
]);

const councilName = (area: string) =>
  OTHER_NAMES.get(area) ?? `${area}${CITY_COUNCILS.includes(area) ? " City" : ""} Council`;

const partsOf = (table: Record<string, string>, tier: Authority["tier"]) =>
  Object.entries(table).flatMap(([county, entries]) =>
    listOf(entries).map((entry) => {
      const [code, ...words] = entry.split(" ");
      const name = words.join(" ");
      const area = name.replace(/ (?:City and District|City|District|Borough)$|^City of (?=Lincoln)/, "");
      return { code, county, area, name: OTHER_NAMES.get(name) ?? `${name} Council`, tier };
    }),
  );

const PARTS = [...partsOf(DISTRICTS, "district"), ...partsOf(SOLE_COUNCILS, "sole")];

/** GeoNames files these towns, with no district, under the county that they left. */
const MISFILED = new Map(
  Object.entries({
    Chatham: "Medway",
    Gillingham: "Medway",
    Rainham: "Medway",
    Strood: "Medway",
    Woolston: "Southampton",
    Portslade: "Brighton and Hove",
    Plympton: "Plymouth",
    Basford: "Nottingham",
    "Great Marton": "Blackpool",
    Tunstall: "Stoke-on-Trent",
  }),
);

function partOf({ district, county, name }: Area) {
  const byCode = PARTS.find((part) => part.code === district && (!county || county.name === part.county));
  // The boroughs that were added to the gazetteer by hand have no code.
  return byCode ?? PARTS.find((part) => part.county === county?.name && part.area === name);
}

/** The names of the administrative areas around a place, smallest first. Bodies are listed by these. */
export function areasAround(place: Area | null): string[] {
  if (!place || place.level === "state") return [];
  const part = partOf(place);
  const unitary = !part && (place.county?.name ?? "") in DISTRICTS && MISFILED.get(place.name);
  if (unitary) return [unitary];
  return [part?.area, part?.county ?? (place.county ?? place).name].filter((name) => name !== undefined);
}

/** A place's councils, the lower tier first. Empty for an area such as Merseyside, which has several. */
export function authoritiesOf(place: Area | null): Authority[] {
  const county = areasAround(place).at(-1);
  if (!place || !county) return [];
  const part = partOf(place);
  if (county in DISTRICTS)
    return [...(part ? [part] : []), { area: county, name: `${county} County Council`, tier: "county" }];
  if (part) return [part];
  const around = place.level === "county" ? place : place.county;
  const hasCouncil = around && !around.isFamous && !(county in SOLE_COUNCILS);
  return hasCouncil ? [{ area: county, name: councilName(county), tier: "sole" }] : [];
}

/** The place for a district as postcodes.io names it, such as "Charnwood" or "Bristol, City of". */
export function placeOfDistrict(gazetteer: Gazetteer, district: string): Area | undefined {
  const countyCalled = (name: string) =>
    gazetteer.names.get(fold(name)).find(({ country, level }) => country === "GB" && level === "county");
  const part = PARTS.find(({ area }) => fold(area) === fold(district));
  const county = countyCalled(
    part?.county ?? district.replace(/, (?:City|County) of$|^(?:City of|The) |^Isle of (?=Anglesey)/, ""),
  );
  if (!part || !county) return county;
  return { ...county, id: `district:GB.${part.code}`, name: part.area, level: "city", county, district: part.code };
}
