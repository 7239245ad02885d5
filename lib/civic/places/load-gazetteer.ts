import { setImmediate as nextTurn } from "node:timers/promises";
import { lazy } from "@/lib/runtime/lazy";
import type { CountryPack } from "../countries/pack";
import { PACKS, packOf, sovereignOf } from "../countries/packs";
import { fold } from "../text/fold";
import { listOf } from "../text/phrase-table";
import { type Area, countryName } from "./area";
import { Gazetteer } from "./gazetteer";
import { NICKNAMES, STATE_ABBREVIATIONS } from "./place-names";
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

function addState(gazetteer: Gazetteer, country: string, local: string, name: string): void {
  const places = packOf(country)?.places;
  const code = places?.stateCodes?.[local] ?? STATE_ABBREVIATIONS[`${country}.${local}`] ?? local;
  const renown = places?.statesByCode && { isFamous: true, goesByCode: true };
  gazetteer.add({ id: `state:${country}.${local}`, name, level: "state", country, population: 0, code, ...renown });
}

async function addDivisions(gazetteer: Gazetteer): Promise<void> {
  for (const [index, { code, name }] of (await readDivisions("admin1")).entries()) {
    if (index % ROWS_PER_TURN === 0) await nextTurn();
    const [country = "", local = ""] = code.split(".");
    if (sovereignOf(country) === country) addState(gazetteer, country, local, plainDivisionName(name));
  }
  for (const { country, places } of PACKS) {
    for (const code of places.territories ?? []) addState(gazetteer, country, code, countryName(code));
    for (const word of listOf(places.statesByCode?.alsoWords ?? "")) gazetteer.codesThatAreWords.add(word);
  }
  const counties = await readDivisions("admin2");
  for (const [index, { code, name }] of counties.entries()) {
    if (index % ROWS_PER_TURN === 0) await nextTurn();
    const country = code.slice(0, 2);
    if (!packOf(country)?.places.keepsCounty?.(name)) continue;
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
  const code = sovereignOf(row.country);
  const admin1 = code === row.country ? row.admin1 : row.country;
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
    district: row.admin3 || undefined,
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
    const borough = gazetteer.byId(packOf(town.country)?.places.cityOfCounty?.[town.county.id] ?? "");
    if (borough) town.isSection = true;
    if (town.isSection) town.city = borough ?? largest.get(town.county);
  }
}

function addExtraAreas(gazetteer: Gazetteer, { country, places }: CountryPack): void {
  for (const { level, names, ...around } of places.extraAreas ?? []) {
    const [state, county] = [gazetteer.byId(around.state), gazetteer.byId(around.county ?? "")];
    for (const name of listOf(names)) {
      const id = `${level}:${country}.${fold(name).replaceAll(" ", "-")}`;
      const listed = gazetteer.names
        .get(fold(name))
        .find((area) => area.country === country && (!county || area.county === county));
      const area = listed ?? gazetteer.add({ id, name, level, country, population: TYPICAL_BOROUGH, state, county });
      if (area.level === level) area.isFamous = true;
    }
  }
}

function addNicknames(gazetteer: Gazetteer): void {
  for (const [id, nicknames] of NICKNAMES) {
    const area = gazetteer.byId(id);
    if (!area) continue;
    for (const nickname of listOf(nicknames)) {
      gazetteer.names.add(fold(nickname), area);
      if (nickname.startsWith("!")) gazetteer.initialisms.add(fold(nickname));
    }
  }
}

/** The world's countries, states and towns, and the counties of the packs that keep them. One copy serves the process. */
export const loadGazetteer = lazy(async () => {
  const gazetteer = new Gazetteer();
  const townsInCounties: Area[] = [];
  await addDivisions(gazetteer);
  await readTowns((row) => {
    if (ABANDONED.has(row.featureCode)) return;
    const town = addTown(gazetteer, row);
    if (town.county) townsInCounties.push(town);
  });
  linkSections(gazetteer, townsInCounties);
  for (const pack of PACKS) addExtraAreas(gazetteer, pack);
  addNicknames(gazetteer);
  return gazetteer;
});
