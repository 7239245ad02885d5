import type { Office } from "@/lib/protocol/civic";
import type { Area } from "../../places/area";
import type { RosterCopy } from "../../rosters/roster";
import { fold } from "../../text/fold";
import { office } from "../../jurisdictions/office";
import type { OfficeRequest } from "../../jurisdictions/resolver";
import type { Council } from "./councils-roster";
import type { PostcodeMatch } from "./postcodes";
import { COUNTY_COUNCIL_TOPICS, GREATER_LONDON } from "./gb-facts";

type Councils = RosterCopy<Council>;

function councilOffice({ name, slug }: Council, { source }: Councils): Office {
  const contact = slug ? { url: `https://www.gov.uk/find-local-council/${encodeURIComponent(slug)}` } : null;
  return { ...office("council", name), contact, source: source.name, source_date: source.date };
}

function findCouncil({ rows }: Councils, place: Area | null, match: PostcodeMatch | undefined): Council | undefined {
  const named = (name: string | undefined, nation: string | undefined) =>
    rows.find((council) => council.keys.includes(fold(name ?? "")) && (!nation || council.nation === nation));
  // postcodes.io has newer codes for a few councils, so their names are the fallback.
  if (match) return rows.find(({ gss }) => gss === match.districtCode) ?? named(match.district, match.nation);
  if (!place || place.level === "state") return undefined;

  const nation = place.state?.name;
  const around = named(place.county?.name, nation);
  const own = named(place.name, nation);
  // A village may share its name with a council at the other end of the country.
  const isOwn = own && (!around || own === around || own.county === around.code);
  return isOwn ? own : around;
}

/** In two-tier areas the district and the county are both listed, the one that runs this service first. */
export function councilOffices(
  { topic, place }: OfficeRequest,
  councils: Councils | null,
  match: PostcodeMatch | undefined,
): Office[] {
  const inLondon = match
    ? match.districtCode?.startsWith("E09")
    : [place?.id, place?.county?.id].includes(GREATER_LONDON);
  const mayor = inLondon ? [office("council", "Mayor of London")] : [];
  const isAllLondon = !match && inLondon && /^(?:Greater )?London$/.test(place?.name ?? "");
  if (isAllLondon) return [...mayor, office("council", "Your London borough council")];

  const council = councils && findCouncil(councils, place, match);
  if (!councils || !council) {
    const name = match?.district ?? (place?.level === "state" ? undefined : place?.name);
    return [
      name ? office("council", `Council for ${name}`, match ? "" : place?.id) : office("council", "Your council"),
      ...mayor,
    ];
  }
  const county = councils.rows.filter(({ code }) => code === council.county);
  const tiers = COUNTY_COUNCIL_TOPICS.includes(topic) ? [...county, council] : [council, ...county];
  const hasDistricts = councils.rows.some((district) => district.county === council.code);
  const district =
    hasDistricts && place?.level === "city" ? [office("council", `District council for ${place.name}`, place.id)] : [];
  return [...tiers.map((tier) => councilOffice(tier, councils)), ...district, ...mayor];
}
