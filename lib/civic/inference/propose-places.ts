import { findNames } from "../countries/find-names";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import { findLandmarks } from "../places/find-landmarks";
import { COMPASS, findMentions, type Mention } from "../places/find-mentions";
import { lookUpLoosely, lookUpPlace } from "../places/look-up-place";
import { FUNCTION_WORDS } from "../text/function-words";
import { liesInAny, type Span } from "../text/phrase-table";
import type { BlamedParty } from "./find-party";
import { CONFIDENCE } from "./reading";
import { chanceOf, runsOf, type TaggedText, type Word, writtenAs } from "./tagged-text";

/** Words that may say where the problem is. */
export interface Proposal extends Span {
  written: string;
  /** Every place that they could stand for. Empty if the gazetteer lacks the name. */
  areas: Area[];
  chance: number;
}

/** Below these chances, a place is not worth offering. A word with no capital is seldom a name. */
const PLAUSIBLE = { name: 0.15, word: 0.3 };
/** The chance of a place that is worth offering, but not taking. */
const DOUBTFUL = 0.2;
/**
 * Only a town this large is matched inside a longer name: "South Phoenix" is in Phoenix, but "Port Isaac" is not in
 * Isaac.
 */
const HAS_QUARTERS = 30_000;
/** When a bare name is blamed and a city this large has that name, it means the city and not a surname. */
const NO_SURNAME = 250_000;

const isNameLike = ({ words }: TaggedText, { start, isName }: Mention) => isName || Boolean(words[start]?.capital);

function propose(
  tagged: TaggedText,
  { start, end, regionEnd, areas }: Span & Partial<Mention>,
  chance: number,
): Proposal {
  const written = writtenAs(tagged, { start, end }).replace(/['’]s$/i, "");
  return { start, end: regionEnd ?? end, written, areas: areas ?? [], chance };
}

/** Landmarks and bodies that the packs list, each as a mention of the place where it is. */
function listedNames(atlas: Atlas, { words }: TaggedText): Mention[] {
  return [...findLandmarks(words), ...findNames(words)].flatMap(({ start, end, value: { place, country } }) =>
    place ? [{ start, end, isName: true, areas: lookUpPlace(atlas, place, { countries: [country] }).slice(0, 1) }] : [],
  );
}

/** Tagged names that the gazetteer has only in part, or only under another spelling, or not at all. */
function otherNames(atlas: Atlas, tagged: TaggedText, mentions: Mention[]): Proposal[] {
  const { words } = tagged;
  const listed = listedNames(atlas, tagged);
  const covered = mentions.map(({ start, end, regionEnd }) => ({ start, end: regionEnd ?? end }));
  return runsOf(words, ({ chances }) => chances.problem_place > Math.max(0.5, chances.blamed)).flatMap((run) => {
    const inside = <Found extends Span>(found: Found[]) =>
      found.filter(({ start, end }) => start < run.end && end > run.start);
    const rest = runsOf(
      words,
      ({ key }, at) => liesInAny([run], at) && !liesInAny(covered, at) && !FUNCTION_WORDS.has(key) && !/^\d/.test(key),
    );
    const isDirection = words.slice(run.start, run.end).every(({ key }) => COMPASS.has(key) || /^\d/.test(key));
    if (rest.length === 0 || isDirection) return [];
    const chance = chanceOf(words, run, "problem_place");
    const areas = inside(listed)[0]?.areas ?? lookUpLoosely(atlas, writtenAs(tagged, run).replace(/['’]s$/i, ""));
    const parts = inside(mentions);
    if (areas.length > 0 || parts.length === 0) return [propose(tagged, { ...run, areas }, chance)];
    const isLarge = ({ level, population }: Area) => level !== "city" || population >= HAS_QUARTERS;
    const large = parts.find((part) => part.areas.some(isLarge));
    if (!large) return [propose(tagged, run, chance)];
    // "Xyzzyville Ohio" is a town and its state.
    const [before] = rest;
    const isState = large.areas.some(({ level }) => level === "state");
    const isTown =
      isState &&
      before?.end === large.start &&
      words[before.start]?.capital &&
      !COMPASS.has(words[before.end - 1]?.key ?? "");
    return isTown
      ? [propose(tagged, { ...before, areas: lookUpLoosely(atlas, writtenAs(tagged, before)) }, chance)]
      : [];
  });
}

/** The mentions that are plausible by the sum of these tags. A name is as likely as its likeliest word. */
function judged(tagged: TaggedText, mentions: Mention[], tags: (keyof Word["chances"])[]): Proposal[] {
  const sumOf = ({ chances }: Word) => tags.reduce((sum, tag) => sum + chances[tag], 0);
  return mentions.flatMap((mention) => {
    const chance = Math.min(1, Math.max(...tagged.words.slice(mention.start, mention.end).map(sumOf)));
    return chance < PLAUSIBLE[isNameLike(tagged, mention) ? "name" : "word"] ? [] : [propose(tagged, mention, chance)];
  });
}

function taggedNames(atlas: Atlas, tagged: TaggedText, mentions: Mention[]): Proposal[] {
  const others = otherNames(atlas, tagged, mentions);
  const whole = mentions.filter(({ start }) => !liesInAny(others, start));
  return [...judged(tagged, whole, ["problem_place"]), ...others].sort((a, b) => a.start - b.start);
}

/** Places to use when no name is tagged: where the blamed body is, or a landmark in the problem. */
function impliedPlaces(
  atlas: Atlas,
  tagged: TaggedText,
  mentions: Mention[],
  party: BlamedParty | undefined,
): Proposal[] {
  const { words, heads } = tagged;
  const isInParty = ({ start }: Span) => liesInAny(party ? [party] : [], start);
  const listed = listedNames(atlas, tagged).filter((name) => isInParty(name) || chanceOf(words, name, "problem") > 0.5);
  // A town in a party's name counts only for a government: Leeds City Council, but not Temple University or "Abbott".
  const isGovernment = (heads?.target.government ?? 0) > 0.5;
  const governs = ({ start, end, areas }: Mention) =>
    party?.known.length === 0 &&
    (end < party.end ||
      words[start - 1]?.key === "of" ||
      areas.some(({ level, population }) => level !== "city" || population >= NO_SURNAME));
  const inName = mentions.filter((mention) => isInParty(mention) && isNameLike(tagged, mention) && governs(mention));
  return (
    [
      listed.map((name) => propose(tagged, name, CONFIDENCE.implied)),
      inName.slice(0, 1).map((mention) => propose(tagged, mention, isGovernment ? CONFIDENCE.implied : DOUBTFUL)),
    ].find((found) => found.length > 0) ?? []
  );
}

/** The places that the encoder or an exact name puts forward. */
export function proposePlaces(atlas: Atlas, tagged: TaggedText, party: BlamedParty | undefined) {
  const { words, heads } = tagged;
  // Thames Water is not in a town called Thames.
  const firms = findNames(words).filter(({ start, end, value }) => value.kind === "corporate" && end - start > 1);
  const mentions = findMentions(atlas.gazetteer, words).filter(({ start }) => !liesInAny(firms, start));
  const names = mentions.filter((mention) => isNameLike(tagged, mention));
  if (!heads) {
    const places = names.filter(
      ({ isName, areas }) => isName || areas.some(({ population }) => population >= HAS_QUARTERS),
    );
    return { mentions, homes: [], places: places.map((mention) => propose(tagged, mention, DOUBTFUL)) };
  }

  const towns = mentions.filter(({ areas }) => areas.every(({ level }) => level !== "country"));
  const homes = judged(tagged, towns, ["home"]).filter(({ chance }) => chance > 0.5);
  const named = taggedNames(atlas, tagged, mentions);
  if (named.some(({ chance }) => chance > 0.5)) return { mentions, homes, places: named };
  const implied = impliedPlaces(atlas, tagged, mentions, party);
  // With no other place in view, it does not matter whether the encoder takes a town for the home or for the problem's.
  const nearHome = [
    ...judged(tagged, towns, ["problem_place", "home"]),
    ...named.filter(({ start }) => !liesInAny(towns, start)),
  ];
  const isTaken = implied.some(({ chance }) => chance > DOUBTFUL);
  return { mentions, homes, places: [...implied, ...(isTaken ? named : nearHome)] };
}
