import { findOffices } from "@/lib/civic/jurisdictions/find-offices";
import type { Matter } from "@/lib/civic/jurisdictions/matter";
import { withPolitician } from "@/lib/civic/jurisdictions/with-politician";
import { loadAtlas } from "@/lib/civic/places/atlas";
import { findPostalCode } from "@/lib/civic/places/find-postal-code";
import { lookUpPlace } from "@/lib/civic/places/look-up-place";
import type { Roster } from "@/lib/civic/rosters/roster";
import { tokenize } from "@/lib/civic/text/tokenize";
import type { Topic } from "@/lib/civic/topics";
import type { Scope, TargetType } from "@/lib/protocol/civic";

/** A reading, as a reader would give it. By default it is a local matter for a government. */
export interface Given {
  topic: Topic;
  place?: string;
  home?: string;
  code?: string;
  country?: string;
  scope?: Scope;
  target?: TargetType;
  party?: string;
  /** The rows of each roster that is downloaded, by its id. */
  rosters?: Record<string, unknown[]>;
}

/** The offices for a reading, so that they are tested apart from how a complaint is read. */
export async function officesFor(given: Given) {
  const atlas = await loadAtlas();
  const find = (name: string | undefined) => {
    const [area = null] = name ? lookUpPlace(atlas, name, { homeCountry: given.country }) : [];
    if (name && !area) throw new Error(`${name} is not in the gazetteer.`);
    return area;
  };
  const [place, home] = [find(given.place), find(given.home)];
  const postalCode = findPostalCode(tokenize(given.code ?? ""), []);
  const read = async <Row>({ id, row }: Roster<Row>) => {
    const rows = given.rosters?.[id]?.map((each) => row.parse(each));
    return rows ? { rows, source: { name: id, date: "2026-12-01" } } : null;
  };
  const sources = { atlas, rosters: { read }, today: "2026-12-01" };
  const matter = await withPolitician<Matter>(
    {
      country: given.country ?? (place ?? postalCode ?? home)?.country ?? "US",
      location: { value: place, confidence: place ? 1 : 0 },
      rivals: [],
      scope: { value: given.scope ?? "local", confidence: 0.7 },
      target: { value: given.target ?? "government", confidence: 0.7 },
      home,
      postalCode,
      topic: given.topic,
      party: given.party ?? null,
    },
    sources,
  );
  const surroundings = { ...sources, address: postalCode?.whole, live: null, placeWasChosen: false };
  return { matter, ...(await findOffices(matter, [matter.scope.value], surroundings)) };
}

export const firstTwo = async (given: Given) => (await officesFor(given)).offices.slice(0, 2).map(({ title }) => title);
