import type { Office } from "@/lib/protocol/civic";
import { heldBy, NO_ROSTERS, office } from "../../jurisdictions/office";
import type { OfficeRequest, ResolvedOffices } from "../../jurisdictions/resolver";
import { type Area, stateOf } from "../../places/area";
import { areasAround, placeOfDistrict } from "./authorities";
import { councilOffices } from "./council-offices";
import { councilsRoster } from "./councils-roster";
import {
  BEYOND_COUNCILS,
  BEYOND_IRISH_COUNCILS,
  DEVOLVED_MEMBERS,
  MAYORS_TOPICS,
  MINISTERS,
  RESERVED_TOPICS,
} from "./gb-facts";
import { firstMinisterOf, mayorOf, PRIME_MINISTER } from "./leaders";
import { locatePostcode } from "./locate-postcode";

function devolvedMembers(nation: Area | undefined): Office[] {
  const title = DEVOLVED_MEMBERS[nation?.code ?? ""];
  return title ? [office("devolved", title, "Take up cases about devolved services")] : [];
}

export async function resolveOffices(request: OfficeRequest): Promise<ResolvedOffices> {
  const { scopes, topic, party, rosters, atlas } = request;
  const notices: string[] = [];
  const { match, seat } = await locatePostcode(request, notices);
  const place = match?.district ? (placeOfDistrict(atlas.gazetteer, match.district) ?? null) : request.place;
  const nation =
    stateOf(place) ??
    atlas.gazetteer.names.get(match?.nation?.toLowerCase() ?? "").find(({ level }) => level === "state");
  const offices: Office[] = [];

  if (scopes.includes("local")) {
    const beyond = nation?.code === "NIR" ? BEYOND_IRISH_COUNCILS : BEYOND_COUNCILS;
    const isCouncils = !beyond.includes(topic) || /council/i.test(party ?? "");
    if (isCouncils) {
      const councils = await rosters.read(councilsRoster);
      if (!councils && (place ?? match)) notices.push(NO_ROSTERS);
      offices.push(...councilOffices(topic, place, councils, match));
    }
    const mayor = mayorOf(areasAround(place));
    if (mayor && (MAYORS_TOPICS.includes(topic) || /mayor/i.test(party ?? "")))
      offices.splice(topic === "transit" ? 0 : offices.length, 0, mayor);
    if (!isCouncils && !RESERVED_TOPICS.includes(topic)) offices.push(...devolvedMembers(nation));
  }
  const firstMinister = firstMinisterOf(nation);
  if (scopes.includes("state")) {
    if (!nation) offices.push(office("devolved", "Your devolved government", "Runs health, schools and housing"));
    offices.push(...(firstMinister ? [firstMinister] : []), ...devolvedMembers(nation));
  }

  const constituency = seat?.name ?? match?.constituency;
  const mp = office(
    "constituency",
    constituency ? `MP for ${constituency}` : "Your MP",
    "Takes up constituents' cases at every level",
  );
  offices.push(heldBy(mp, seat?.member, seat?.source));

  // England has no government of its own, so a matter for all of it is Westminster's.
  const isEnglish = scopes.includes("state") && nation && !firstMinister;
  if (isEnglish || scopes.includes("national") || scopes.includes("international")) {
    const minister = scopes.includes("international") ? "Foreign Secretary" : MINISTERS[topic];
    if (minister) offices.push(office("parliament", minister, "Leads government policy on this"));
    offices.push(PRIME_MINISTER);
  }
  return { offices, notices, place: place ?? request.place ?? nation ?? null, wantsAddress: !constituency };
}
