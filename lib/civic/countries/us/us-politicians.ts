import { hasSurname } from "../../jurisdictions/find-officeholder";
import type { Officeholder, Title } from "../../jurisdictions/matter";
import { office } from "../../jurisdictions/office";
import type { Area } from "../../places/area";
import { isCurrent } from "../../rosters/official";
import { fold } from "../../text/fold";
import { listOf } from "../../text/phrase-table";
import type { HolderRequest } from "../pack";
import { executiveRoster, legislatorsRoster } from "./congress-rosters";
import { PRESIDENT, representative, senator, senatorsOf } from "./federal-offices";
import { openStatesRoster } from "./open-states-roster";
import { governorOf, mayorOf } from "./state-and-local-offices";
import * as known from "./well-known-holders";

const VICE_PRESIDENT = office("federal", "Vice President of the United States", "Named in the complaint");

export const TITLES: Title[] = [
  { words: "mayor", titleWord: "mayor", scope: "local" },
  {
    words: "city council, town council, alderman, councilman, councilwoman, councilmember",
    titleWord: "council",
    scope: "local",
  },
  { words: "council", titleWord: "council", isShared: true },
  { words: "sheriff", titleWord: "sheriff", scope: "local" },
  { words: "governor", titleWord: "governor", scope: "state" },
  { words: "gov", titleWord: "governor", isShared: true },
  {
    words: "state senator, state rep, state representative, state legislature, state legislators",
    titleWord: "state",
    scope: "state",
  },
  { words: "senator", titleWord: "senator", scope: "national" },
  { words: "sen", titleWord: "senator", isShared: true },
  { words: "congressman, congresswoman, house speaker, speaker", titleWord: "representative", scope: "national" },
  { words: "representative, rep", titleWord: "representative", isShared: true },
  { words: "secretary of state, secretary of defense, secretary of education", titleWord: "secretary" },
  { words: "vice president, vp", titleWord: "vice", scope: "national", isShared: true },
  { words: "president, potus, white house", titleWord: "president", scope: "national", isShared: true },
];

/** The rosters say who holds an office. The short lists of well-known names stand in for them, and add recent holders. */
export async function officeholders({
  surname,
  atlas: { gazetteer },
  rosters,
  today,
}: HolderRequest): Promise<Officeholder[]> {
  const [presidents, congress, states] = await Promise.all([
    rosters.read(executiveRoster),
    rosters.read(legislatorsRoster),
    rosters.read(openStatesRoster),
  ]);
  const called = <T extends { name: string }>(rows: T[] = []) => rows.filter(({ name }) => hasSurname(name, surname));
  const listedIn = (table: Record<string, string>) =>
    called(Object.entries(table).flatMap(([key, names]) => listOf(names).map((name) => ({ key, name }))));
  const state = (code = "") => gazetteer.statesByCode.get(code.toLowerCase());
  const town = (name = "", code = "") =>
    gazetteer.names.get(fold(name)).find((area) => area.level === "city" && area.state?.code === code);

  const traits = { needsContext: known.COMMON_SURNAMES.has(surname), isAlsoCompany: known.ALSO_COMPANIES.has(surname) };
  const governor = (name: string, place?: Area): Officeholder[] =>
    place ? [{ ...traits, name, place, office: governorOf(place), titleWord: "governor", scope: "state" }] : [];
  const mayor = (name: string, place: Area | undefined, needsContext: boolean): Officeholder[] =>
    place ? [{ ...traits, needsContext, name, place, office: mayorOf(place), titleWord: "mayor", scope: "local" }] : [];
  const national = (name: string, titleWord: string, seat: Officeholder["office"], place?: Area): Officeholder => ({
    ...traits,
    name,
    place,
    office: seat,
    titleWord,
    scope: "national",
  });

  const sitting = called(congress?.rows)
    .filter((member) => isCurrent(member, today))
    .flatMap((member) => {
      const place = state(member.state);
      if (!place) return [];
      const seat = { state: member.state ?? "", district: member.district ?? 0 };
      const holder =
        member.type === "sen"
          ? national(member.name, "senator", senator(place, member, congress), place)
          : national(
              member.name,
              "representative",
              representative(seat, congress && { ...congress, rows: [member] }),
              place,
            );
      // Among 535 members, many share a name with a business.
      return [{ ...holder, isAlsoCompany: listedIn(known.SENATORS).length === 0 }];
    });
  const wellKnownSenators = listedIn(known.SENATORS).flatMap(({ name, key }) => {
    const place = state(key);
    return place ? [national(name, "senator", senatorsOf(place), place)] : [];
  });
  const executives = called(states?.rows);
  const leaders = [
    ...called(presidents?.rows).filter((term) => isCurrent(term, today)),
    ...listedIn({ US: known.PRESIDENTS }),
  ];
  return [
    ...leaders.map(({ name }) => national(name, "president", PRESIDENT)),
    ...listedIn({ US: known.VICE_PRESIDENTS }).map(({ name }) => national(name, "vice", VICE_PRESIDENT)),
    ...executives.flatMap((term) => (term.role === "governor" ? governor(term.name, state(term.state)) : [])),
    ...listedIn(known.GOVERNORS).flatMap(({ name, key }) => governor(name, state(key))),
    ...executives.flatMap((term) =>
      term.role === "mayor" ? mayor(term.name, town(term.place, term.state), true) : [],
    ),
    ...listedIn(known.MAYORS).flatMap(({ name, key }) => mayor(name, town(...listOf(key)), traits.needsContext)),
    ...(congress ? sitting : wellKnownSenators),
  ];
}
