import type { Scope, TargetType } from "@/lib/protocol/civic";
import type { Area } from "../places/area";
import { cityAndState } from "../places/city-and-state";
import type { Span } from "../text/phrase-table";
import type { Prediction } from "./classifier";
import type { Signs } from "./gather-signs";
import type { Geography } from "./infer-geography";
import { isAddressed } from "./is-addressed";
import { isClear, isOpenMatter, isVague } from "./is-clear";
import { likeliest } from "./likeliest";
import { CONFIDENCE, type Guess, isBelowNational } from "./reading";

interface Evidence {
  signs: Signs;
  prediction: Prediction;
  geography: Geography;
  target: TargetType;
}

type Rule = (evidence: Evidence) => Guess<Scope> | null;

/** How sure the classifier must be to put a matter above the place that it names, and to settle on a level. */
const ODDS = { aboveTown: 0.7, aboveState: 0.95, international: 0.65, oneLevel: 0.55 };

export const scopeOf = ({ level }: Area): Scope =>
  level === "country" ? "national" : level === "state" ? "state" : "local";

const nationalOrAbove = ({ scope }: Prediction): Guess<Scope> => ({
  value: scope.international > ODDS.international ? "international" : "national",
  confidence: CONFIDENCE.likely,
});

const foreignPolicy: Rule = ({ geography }) =>
  geography.foreign ? { value: "international", confidence: CONFIDENCE.known } : null;

const namedParty: Rule = ({ signs, geography, target }) => {
  const party = signs.organizations.find(({ value }) => value.kind === target)?.value;
  if (!party || target === "government") return null;
  const [place] = geography.places;
  return {
    value: place && !party.place && party.scope !== "local" ? scopeOf(place) : party.scope,
    confidence: CONFIDENCE.known,
  };
};

/** A law for everyone is the nation's, even if it is about councils or schools, unless a place or an office is told to act. */
const generalLaw: Rule = ({ signs: { frame, terms, organizations, tokens }, prediction, geography, target }) => {
  if (frame !== "law" || target !== "government" || geography.places.length > 0) return null;
  const named = [...terms, ...organizations].filter(({ value }) => value.scope);
  // "The council" may be any council, but "our state" and "the mayor" are the writer's own.
  const isGeneric = ({ end }: Span) => /^(?:council|councillors?|authority)$/.test(tokens[end - 1]?.key ?? "");
  return named.every((name) => isGeneric(name) && !isAddressed(tokens, name)) ? nationalOrAbove(prediction) : null;
};

const namedGovernment: Rule = ({ signs, prediction, geography, target }) => {
  const bodies = signs.organizations.filter(({ value }) => value.kind === "government");
  const named = [...signs.terms, ...bodies].filter(({ value }) => value.scope);
  const addressed = named.filter((name) => isAddressed(signs.tokens, name));
  const scopes = (addressed.length > 0 ? addressed : named).flatMap(({ value }) => value.scope ?? []);
  if (scopes.length === 0 || target !== "government") return null;
  // A US state's senate or supreme court goes by the same name as the nation's.
  const firm = [...signs.terms.filter(({ value }) => value.scope && !value.weak), ...bodies];
  const [place] = geography.places;
  if (firm.length === 0 && place?.level === "state") scopes.push("state");
  // "Leave the EU" names a world body, but is for one nation to decide.
  if (bodies.some(({ value, start }) => value.scope === "international" && start > 1)) scopes.push("national");
  return { value: likeliest(prediction.scope, scopes), confidence: CONFIDENCE.stated };
};

const namedPlace: Rule = ({ prediction, geography }) => {
  const [place] = geography.places;
  if (!place) return geography.named ? { value: "national", confidence: CONFIDENCE.known } : null;
  // Whichever of the two is chosen settles the level.
  if (cityAndState(geography.places)) return { value: scopeOf(place), confidence: CONFIDENCE.open };
  const above = likeliest(prediction.scope, ["state", "national"]);
  // England has no government of its own.
  if (place.id === "state:GB.ENG") return { value: "national", confidence: CONFIDENCE.known };
  if (prediction.scope[above] > (place.level === "state" ? ODDS.aboveState : ODDS.aboveTown))
    return { value: above, confidence: CONFIDENCE.implied };
  return { value: scopeOf(place), confidence: CONFIDENCE.known };
};

/** Where health, schools and the like are run by the nation, a matter for "the state" is a national one. */
export const hasStateGovernments = (country: string): boolean => !["GB", "IE", "NZ"].includes(country);

const plainlyNational: Rule = ({ signs, prediction, target }) =>
  target === "government" && isClear(signs, prediction) && !isOpenMatter(signs) ? nationalOrAbove(prediction) : null;

/** People give their ZIP code or postcode when the matter is on their doorstep. */
const doorstep: Rule = ({ signs }) =>
  signs.postalCode && !signs.topics[0]?.noLocalGovernment ? { value: "local", confidence: CONFIDENCE.likely } : null;

const townService: Rule = ({ signs }) =>
  signs.topics[0]?.level === "local" ? { value: "local", confidence: CONFIDENCE.likely } : null;

function classified({ signs, target, prediction, geography }: Evidence): Guess<Scope> {
  const best = likeliest(prediction.scope);
  // Tuition and hospitals are not a town's to decide, so the place is no help and the level is the question.
  const aboveTowns =
    target === "government" &&
    signs.topics[0]?.noLocalGovernment &&
    isBelowNational(best) &&
    prediction.levels.one <= ODDS.oneLevel;
  const value = aboveTowns || (best === "state" && !hasStateGovernments(geography.country)) ? "national" : best;

  const oneLevel = prediction.levels.one > ODDS.oneLevel && (target !== "government" || value !== "national");
  return { value, confidence: oneLevel ? CONFIDENCE.likely : CONFIDENCE.open };
}

/** "The government" is the nation's, unless the complaint says which other or is plainly about something nearer. */
const theGovernment: Rule = ({ signs, prediction, target }) =>
  target === "government" && signs.terms.some(({ value }) => value.central && (value.countries ?? !isVague(prediction)))
    ? nationalOrAbove(prediction)
    : null;

const rules = [
  foreignPolicy,
  namedParty,
  generalLaw,
  namedGovernment,
  namedPlace,
  theGovernment,
  plainlyNational,
  townService,
  doorstep,
];

export function inferScope(evidence: Evidence): Guess<Scope> {
  for (const rule of rules) {
    const guess = rule(evidence);
    if (guess) return guess;
  }
  return classified(evidence);
}
