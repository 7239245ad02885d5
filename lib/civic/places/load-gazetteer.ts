import { setImmediate as nextTurn } from "node:timers/promises";
import { once } from "../once";
import { fold } from "../text/fold";
import { listOf } from "../text/phrase-table";
import { type Area, countryName } from "./area";
import { Gazetteer } from "./gazetteer";
import {
  CITY_OF_COUNTY,
  ENGLISH_COUNTIES,
  GREATER_LONDON,
  LONDON_BOROUGHS,
  NICKNAMES,
  STATE_ABBREVIATIONS,
  US_TERRITORIES,
} from "./place-names";
import { readDivisions, readTowns, type TownRow } from "./read-geonames";

/** A neighbourhood is taken to belong to its county's largest city only if that is at least this big. */
const BIG_CITY = 300_000;
const TYPICAL_BOROUGH = 250_000;
const ROWS_PER_TURN = 1_000;
const LONGEST_ALIAS = 24;
const ABANDONED = new Set(["PPLH", "PPLQ", "PPLW"]);

const plainDivisionName = (name: string) =>
  name
    .replace(/^(?:(?:Royal |Metropolitan )?Borough|City(?: and \w+)?|County|District|State) of |^Sir |^The /, "")
    .replace(/ (?:county borough|council)$/i, "");

async function addDivisions(gazetteer: Gazetteer): Promise<void> {
  for (const [index, { code, name }] of (await readDivisions("admin1")).entries()) {
    if (index % ROWS_PER_TURN === 0) await nextTurn();
    const [country = "", local] = code.split(".");
    if (US_TERRITORIES.has(country)) continue;
    const area = { id: `state:${code}`, name: plainDivisionName(name), country, population: 0 };
    gazetteer.add({ ...area, level: "state", code: STATE_ABBREVIATIONS[code] ?? local });
  }
  for (const code of US_TERRITORIES) {
    gazetteer.add({
      id: `state:US.${code}`,
      name: countryName(code),
      level: "state",
      country: "US",
      population: 0,
      code,
    });
  }
  const counties = await readDivisions("admin2");
  for (const [index, { code, name }] of counties.entries()) {
    if (index % ROWS_PER_TURN === 0) await nextTurn();
    const country = code.slice(0, 2);
    // An independent city of the US is in the list of towns already.
    if (country !== "GB" && (country !== "US" || name.startsWith("City "))) continue;
    const state = gazetteer.byId(`state:${code.slice(0, code.lastIndexOf("."))}`);
    gazetteer.add({
      id: `county:${code}`,
      name: plainDivisionName(name),
      level: "county",
      country,
      population: 0,
      state,
    });
  }
}

function addTown(gazetteer: Gazetteer, row: TownRow): Area {
  const [code, admin1] = US_TERRITORIES.has(row.country) ? ["US", row.country] : [row.country, row.admin1];
  const country =
    gazetteer.byId(`country:${code}`) ??
    gazetteer.add({ id: `country:${code}`, name: countryName(code), level: "country", country: code, population: 0 });
  const state = gazetteer.byId(`state:${code}.${admin1}`);
  const county = gazetteer.byId(`county:${code}.${admin1}.${row.admin2}`);
  const town = gazetteer.add({
    id: `city:${row.id}`,
    name: row.name,
    level: "city",
    country: country.country,
    population: row.population,
    state,
    county,
    isSection: row.featureCode === "PPLX",
  });
  for (const around of [country, state, county]) if (around && !town.isSection) around.population += town.population;

  // Capitals alone are an airport's code, and lower case alone is a machine's transliteration.
  for (const alias of row.aliases) {
    if (alias.length > LONGEST_ALIAS || /^(?:[A-Z]+$|[a-z])/.test(alias)) continue;
    if (!/^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hangul}\p{sc=Greek}\p{sc=Arabic}]/u.test(alias)) continue;
    gazetteer.aliases.add(fold(alias), town);
  }
  return town;
}

function linkSections(gazetteer: Gazetteer, towns: Area[]): void {
  const largest = new Map<Area, Area>();
  for (const town of towns) {
    const least = town.county && (largest.get(town.county)?.population ?? BIG_CITY);
    if (town.county && least && !town.isSection && town.population > least) largest.set(town.county, town);
  }
  for (const town of towns) {
    if (!town.county) continue;
    const borough = gazetteer.byId(CITY_OF_COUNTY[town.county.id] ?? "");
    if (borough) town.isSection = true;
    if (town.isSection) town.city = borough ?? largest.get(town.county);
  }
}

function addEnglishAreas(gazetteer: Gazetteer): void {
  const state = gazetteer.byId("state:GB.ENG");
  const london = gazetteer.byId(GREATER_LONDON);
  const add = (name: string, level: Area["level"], county?: Area) => {
    if (gazetteer.names.get(fold(name)).some((area) => area.country === "GB" && (!county || area.county === county)))
      return;
    const id = `${level}:GB.${fold(name).replaceAll(" ", "-")}`;
    gazetteer.add({ id, name, level, country: "GB", population: TYPICAL_BOROUGH, state, county });
  };
  for (const name of listOf(ENGLISH_COUNTIES)) add(name, "county");
  for (const name of listOf(LONDON_BOROUGHS)) add(name, "city", london);
}

function addNicknames(gazetteer: Gazetteer): void {
  for (const [id, nicknames] of Object.entries(NICKNAMES)) {
    const area = gazetteer.byId(id);
    if (!area) continue;
    for (const nickname of listOf(nicknames)) {
      gazetteer.names.add(fold(nickname), area);
      if (nickname.startsWith("!")) gazetteer.initialisms.add(fold(nickname));
    }
  }
}

/** The world's countries, states and towns, and the counties of the US and the UK. One copy serves the process. */
export const loadGazetteer = once(async () => {
  const gazetteer = new Gazetteer();
  const townsInCounties: Area[] = [];
  await addDivisions(gazetteer);
  await readTowns((row) => {
    if (ABANDONED.has(row.featureCode)) return;
    const town = addTown(gazetteer, row);
    if (town.county) townsInCounties.push(town);
  });
  linkSections(gazetteer, townsInCounties);
  addEnglishAreas(gazetteer);
  addNicknames(gazetteer);
  return gazetteer;
});
