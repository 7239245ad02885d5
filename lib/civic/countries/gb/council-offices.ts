import type { Office } from "@/lib/protocol/civic";
import { office } from "../../jurisdictions/office";
import type { Area } from "../../places/area";
import type { RosterCopy } from "../../rosters/roster";
import { fold } from "../../text/fold";
import type { Topic } from "../../topics";
import { areasAround, authoritiesOf, type Authority } from "./authorities";
import type { Council } from "./councils-roster";
import { COUNTY_COUNCIL_TOPICS } from "./gb-facts";
import type { PostcodeMatch } from "./postcodes";

type Councils = RosterCopy<Council> | null;

const WHY: Record<Authority["tier"], string> = {
  district: "Runs bins, housing, planning and parks",
  county: "Runs roads, schools, libraries and social care",
  sole: "Runs the local services",
};

/** The roster adds the official name and a link. */
function councilOffice({ area, name, tier }: Authority, councils: Councils): Office {
  const keys = [area, name.replace(/(?: City| County)? Council$/, "")].map(fold);
  const row =
    councils?.rows.find((council) => council.name === name) ??
    councils?.rows.find((council) => keys.some((key) => council.keys.includes(key)));
  // The id is the same with and without the roster, so that an unticked council stays unticked after a download.
  const bare = office("council", name, WHY[tier]);
  if (!councils || !row) return bare;
  const contact = row.slug ? { url: `https://www.gov.uk/find-local-council/${encodeURIComponent(row.slug)}` } : null;
  return { ...bare, title: row.name, contact, source: councils.source.name, source_date: councils.source.date };
}

function unknownCouncil(place: Area | null, match: PostcodeMatch | undefined): Office {
  if (match?.district) return office("council", `Council for ${match.district}`, WHY.sole);
  if (areasAround(place).includes("Greater London")) return office("council", "Your London borough council", WHY.sole);
  if (place?.level === "city") return office("council", `Council for ${place.name}`, WHY.sole, place.id);
  return office("council", place?.level === "county" ? `Your council in ${place.name}` : "Your council", WHY.sole);
}

/** In two-tier areas the district and the county are both listed, the one that runs this service first. */
export function councilOffices(
  topic: Topic,
  place: Area | null,
  councils: Councils,
  match: PostcodeMatch | undefined,
): Office[] {
  const authorities = authoritiesOf(place);
  const offices = authorities.map((authority) => councilOffice(authority, councils));
  if (!place || authorities.length === 0) return [unknownCouncil(place, match)];
  if (authorities[0]?.tier === "county") {
    const title =
      place.level === "city" ? `District council for ${place.name}` : `Your district council in ${place.name}`;
    offices.unshift(office("council", title, WHY.district, place.id));
  }
  return COUNTY_COUNCIL_TOPICS.includes(topic) ? offices.toReversed() : offices;
}
