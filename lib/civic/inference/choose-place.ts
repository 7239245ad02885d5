import { packOf } from "../countries/packs";
import type { Area } from "../places/area";
import { cityAndState } from "../places/city-and-state";
import { type Hints, rankAreas } from "../places/rank-areas";
import type { Proposal } from "./propose-places";
import { CONFIDENCE } from "./reading";
import type { TaggedText } from "./tagged-text";

export interface Choice {
  /** The likeliest place, then any others that could be meant. */
  areas: Area[];
  confidence: number;
  /** It is sure which name is meant, though several places may have it. */
  isSure?: boolean;
  /** The name that they all go by. */
  written?: string;
  /** A name that the gazetteer lacks. `areas` then holds at most the region that is named with it. */
  unlisted?: string;
}

export const NOWHERE: Choice = { areas: [], confidence: 0 };

/** Tag chances are capped here, because differences above it do not show which name is the right one. */
const SURE_TAG = 0.9;
/** Most complaints that name a place at all say where the problem is, so "none of them" starts at low odds. */
const ODDS_OF_NONE = 0.25;
const MOST_OPTIONS = 6;
/** A town counts as part of a city in its county that is this many times larger, as in "Headingley, Leeds". */
const DWARFS = 3;

const oddsOf = ({ chance }: Proposal) => Math.min(chance, SURE_TAG) / (1 - Math.min(chance, SURE_TAG));

function holds(outer: Area, inner: Area): boolean {
  if (outer === inner) return false;
  if (outer.level === "country") return outer.country === inner.country;
  if ([inner.state, inner.county, inner.city].includes(outer)) return true;
  const sharesCounty = inner.level === "city" && outer.county !== undefined && outer.county === inner.county;
  return sharesCounty && outer.population > inner.population * DWARFS;
}

const liesInside = (inner: Proposal, outer: Proposal) =>
  inner.areas.filter((area) => outer.areas.some((around) => holds(around, area)));

/**
 * Keeps only the places of a name that lie inside another named place. If none lies in the region that directly
 * follows the name, as in "Paris, Maine", the name is treated as unlisted.
 */
function narrow(proposal: Proposal, all: Proposal[], { words }: TaggedText): Proposal {
  const outers = all.filter((other) => other !== proposal && other.chance > proposal.chance / 2);
  const areas = outers.map((outer) => liesInside(proposal, outer)).find((inside) => inside.length > 0);
  if (areas) return { ...proposal, areas };
  const next = outers.find(({ start }) => start === proposal.end && /^,? $/.test(words[start]?.gap ?? ""));
  const isTown = proposal.areas.every(({ level }) => level === "city");
  const isElsewhere = isTown && next?.areas.length && !next.areas.some((area) => proposal.areas.includes(area));
  return isElsewhere ? { ...proposal, areas: [] } : proposal;
}

/** New York is the city for a local matter and the state for a state's. */
function cityOrState(areas: Area[], { heads }: TaggedText): Area[] {
  const pair = cityAndState(areas);
  if (!pair || !heads) return areas;
  const { local = 0, state = 0 } = heads.scope;
  const ranked = local >= state ? [pair.city, pair.state] : [pair.state, pair.city];
  // To a national matter, both have the same senators.
  const isTold = local + state < 0.5 || Math.max(local, state) / (local + state) >= CONFIDENCE.implied;
  return isTold ? ranked.slice(0, 1) : ranked;
}

/**
 * Uses the scope to choose among namesakes: a well-known state for a state matter, and a town over a foreign province
 * for a local one.
 */
function ofTheLevel(areas: Area[], { heads }: TaggedText): Area[] {
  const { local = 0, state = 0 } = heads?.scope ?? {};
  const fitting = areas.filter(({ level, isFamous, country }) =>
    state > 0.5 ? level === "state" && isFamous : local < 0.5 || level !== "state" || packOf(country),
  );
  return fitting.length > 0 ? fitting : areas;
}

function ranked(proposals: Proposal[], tagged: TaggedText, hints: Hints): Proposal[] {
  const narrowed = proposals.map((proposal) => narrow(proposal, proposals, tagged));
  const alone = narrowed.filter(({ chance }) => chance > 0.5).map(({ areas }) => rankAreas(areas, hints));
  return narrowed.map((proposal) => {
    const settled = alone.flatMap((areas) =>
      areas.length === 1 && !proposal.areas.some((area) => areas.includes(area)) ? areas : [],
    );
    const areas = ofTheLevel(proposal.areas, tagged);
    return {
      ...proposal,
      areas: cityOrState(rankAreas(areas, { ...hints, near: [...settled, ...(hints.near ?? [])] }), tagged),
    };
  });
}

/** Drops a place that contains another one in the complaint: "Waco" says more than "Texas". */
function narrowest(proposals: Proposal[]): Proposal[] {
  const isWider = (outer: Proposal) =>
    proposals.some(
      (inner) => inner !== outer && inner.chance > outer.chance / 2 && liesInside(inner, outer).length > 0,
    );
  return proposals.every(isWider) ? proposals : proposals.filter((proposal) => !isWider(proposal));
}

/** Where the problem is. Two places that are equally plausible, or that share a name, halve the confidence. */
export function choosePlace(proposals: Proposal[], tagged: TaggedText, hints: Hints): Choice {
  const all = ranked(proposals, tagged, hints).sort((a, b) => b.chance - a.chance);
  const [best, ...others] = narrowest(all.filter(({ areas }) => areas.length > 0));

  // An unlisted village or quarter needs no more than the city or county that is named with it.
  const unlisted = all.find(({ areas, chance }) => areas.length === 0 && chance > 0.5);
  const isNarrow = best && best.chance > 0.5 && best.areas.every(({ level }) => level === "city" || level === "county");
  if (unlisted && !isNarrow) {
    const regions = best && best.chance > 0.5 ? best.areas.slice(0, 1) : [];
    return { areas: regions, confidence: CONFIDENCE.open, unlisted: unlisted.written };
  }
  if (!best) return NOWHERE;

  const agrees = ({ areas }: Proposal) =>
    areas.some((area) => best.areas.some((own) => own === area || holds(own, area) || holds(area, own)));
  const rivals = others.filter((other) => !agrees(other));
  // The encoder judges each name alone, but only one of them is the place.
  const none = best.chance < SURE_TAG ? ODDS_OF_NONE * (1 - best.chance) : 0;
  const share = oddsOf(best) / [best, ...rivals].reduce((sum, proposal) => sum + oddsOf(proposal), none);
  const offered = share < CONFIDENCE.likely ? rivals : [];
  // A doubtful country is probably just mentioned in passing, so it is not offered as the location.
  if (share < CONFIDENCE.likely && rivals.length === 0 && best.areas[0]?.level === "country") return NOWHERE;
  // List the likeliest place for every name first, and the other namesakes after them.
  const lists = [best, ...offered].map(({ areas }) => areas);
  const areas = [...new Set([...lists.flatMap((list) => list.slice(0, 1)), ...lists.flat()])].slice(0, MOST_OPTIONS);
  return {
    areas,
    confidence: best.areas.length > 1 || !tagged.heads ? Math.min(share, CONFIDENCE.open) : share,
    isSure: share >= CONFIDENCE.likely,
    written: offered.length === 0 ? best.written : undefined,
  };
}
