import type { Scope } from "@/lib/protocol/civic";
import { packOf } from "../countries/packs";
import { type Area, stateOf } from "../places/area";
import type { Atlas } from "../places/atlas";
import { findPostalCode } from "../places/find-postal-code";
import { rankAreas } from "../places/rank-areas";
import { type Choice, choosePlace, NOWHERE } from "./choose-place";
import { countrySigns } from "./country-signs";
import { findAccount } from "./find-account";
import type { Home } from "./find-home";
import { findParty } from "./find-party";
import { proposePlaces } from "./propose-places";
import { readScope, readTarget, readTopics } from "./read-heads";
import { CONFIDENCE, type Guess, isBelowNational, isLikely, type Reading, scopeOf } from "./reading";
import type { TaggedText } from "./tagged-text";

/** In "Congress must stop arming X", the named country is what the complaint is about, and not who decides. */
function isForeignPolicy({ heads }: TaggedText, place: Area | undefined, addressed: string | undefined): boolean {
  if (!place || packOf(place.country)) return false;
  const { international = 0, national = 0 } = heads?.scope ?? {};
  return international > 0.5 || (addressed !== undefined && international + national > 0.5);
}

/** A postal code says where, unless a name says it as surely. */
const withCode = (named: Choice, town: Area | undefined): Choice =>
  named.isSure && named.areas[0]?.level !== "country"
    ? named
    : { areas: town ? [town] : [], confidence: CONFIDENCE.known };

function withoutCode(named: Choice, scope: Guess<Scope>, saved: Home | undefined): Choice {
  const [place, rival] = named.areas;
  if (scope.value === "international") return named;
  // A whole country is "Nationwide", which is no place to look for offices in.
  if (place?.level === "country" && !rival) return { ...named, areas: [] };
  // A national matter is better off with no place than with a question about a doubtful one.
  if (!isBelowNational(scope.value)) return named.isSure || !isLikely(scope) ? named : NOWHERE;
  if (named.confidence > 0 || !saved?.namesakes) return named;
  return { areas: saved.namesakes, confidence: CONFIDENCE.open, written: saved.namesakes[0]?.name };
}

/** With no place named, the confidence is that none is needed. */
function locationOf({ areas: [place], confidence }: Choice, scope: Guess<Scope>): Reading["location"] {
  if (confidence > 0) return { value: place ?? null, confidence };
  const needsNone = !isBelowNational(scope.value) && isLikely(scope);
  return { value: null, confidence: needsNone ? CONFIDENCE.implied : CONFIDENCE.open };
}

/** Puts the encoder's heads and tags together with the gazetteer and the packs' exact names. */
export function readComplaint(atlas: Atlas, tagged: TaggedText, saved: Home, language: string | undefined): Reading {
  const { heads, words } = tagged;
  const party = findParty(tagged);
  const { mentions, homes, places } = proposePlaces(atlas, tagged, party);
  const code = findPostalCode(words, places);
  const signs = countrySigns(atlas, tagged, { mentions, party, postalCode: code, home: saved });

  const [livesIn, ...namesakes] = rankAreas(homes[0]?.areas ?? [], signs.hints);
  const lives = (namesakes.length === 0 ? livesIn : undefined) ?? saved.area;
  const near = [atlas.gazetteer.byId(code?.town ?? code?.state ?? "") ?? lives ?? []].flat();
  const named = choosePlace(places, tagged, { ...signs.hints, near });
  const [place] = named.areas;
  const isForeign = isForeignPolicy(tagged, place, signs.addressed);
  const country =
    (isForeign || (!named.isSure && signs.addressed) ? undefined : place?.country) ??
    signs.addressed ??
    lives?.country ??
    signs.country;

  const known = party?.known.find((name) => name.country === country);
  const blames = party !== undefined;
  const postalCode = code?.country === country ? code : undefined;
  const isAway = postalCode?.state !== undefined && postalCode.state !== stateOf(lives)?.id;
  const home = lives?.country === country && !isAway ? lives : null;
  const coded = atlas.gazetteer.byId(postalCode?.town ?? "");
  // In "Harrogate needs more bins", the party is the place's own government.
  const blamesPlace = place !== undefined && party?.known.length === 0 && party.written === named.written;
  const level = isForeign ? "international" : blamesPlace && named.isSure ? scopeOf(place) : undefined;
  const scope: Guess<Scope> = level
    ? { value: level, confidence: CONFIDENCE.known }
    : readScope(heads, { country, place: named.isSure ? place : coded, home, known, blames });

  const choice = postalCode
    ? withCode(named, coded)
    : withoutCode(named, scope, saved.country === country ? saved : undefined);

  const guess = readTarget(heads, known, scope, blames || named.isSure === true);
  // "Landlords" in general cannot be written to, but a government can regulate them.
  const isUnplaced = guess.value !== "government" && !place && !postalCode;
  const isDoubted = guess.confidence < CONFIDENCE.implied;
  const isOpen = isUnplaced && (blames ? isDoubted && isBelowNational(scope.value) : isDoubted || !isLikely(scope));
  const target: Reading["target"] =
    blamesPlace || isOpen
      ? { value: "government", confidence: blamesPlace ? CONFIDENCE.known : CONFIDENCE.open }
      : guess;

  return {
    country,
    location: locationOf(choice, scope),
    rivals: choice.areas.slice(1),
    writtenPlace: choice.written,
    unlistedPlace: choice.unlisted,
    scope,
    target,
    home,
    postalCode,
    ...readTopics(heads),
    party: party && !blamesPlace ? party.written : null,
    account: findAccount(tagged, language),
  };
}
