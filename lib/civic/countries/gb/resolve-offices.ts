import type { Office } from "@/lib/protocol/civic";
import { stateOf } from "../../places/area";
import { fold } from "../../text/fold";
import { heldBy, NO_ROSTERS, office } from "../../jurisdictions/office";
import type { OfficeRequest, ResolvedOffices } from "../../jurisdictions/resolver";
import { councilOffices } from "./council-offices";
import { councilsRoster } from "./councils-roster";
import { locatePostcode } from "./locate-postcode";
import { DEVOLVED_OFFICES, MINISTERS } from "./gb-facts";

export async function resolveOffices(request: OfficeRequest): Promise<ResolvedOffices> {
  const { scopes, place, topic, rosters, atlas } = request;
  const notices: string[] = [];
  const { match, seat } = await locatePostcode(request, notices);
  const offices: Office[] = [];

  if (scopes.includes("local")) {
    const councils = await rosters.read(councilsRoster);
    if (!councils && (place ?? match)) notices.push(NO_ROSTERS);
    offices.push(...councilOffices(request, councils, match));
  }
  const nation = stateOf(place)?.name ?? match?.nation;
  const devolved = scopes.includes("state")
    ? nation
      ? DEVOLVED_OFFICES.get(nation)
      : ["Your devolved government"]
    : [];
  offices.push(...(devolved ?? []).map((title) => office("devolved", title)));

  // MPs take up constituents' cases at every level.
  const constituency = seat?.name ?? match?.constituency;
  offices.push(
    heldBy(office("constituency", constituency ? `MP for ${constituency}` : "Your MP"), seat?.member, seat?.source),
  );

  if (!devolved || scopes.includes("national") || scopes.includes("international")) {
    const minister = scopes.includes("international") ? "Foreign Secretary" : MINISTERS[topic];
    if (minister) offices.push(office("parliament", minister));
    offices.push(office("parliament", "Prime Minister"));
  }
  const district = atlas.gazetteer.names.get(fold(match?.district ?? "")).find((area) => area.country === "GB");
  return { offices, notices, place: place ?? district ?? null, wantsAddress: !constituency };
}
