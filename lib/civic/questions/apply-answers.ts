import { NATIONWIDE } from "@/lib/protocol/civic";
import { CONFIDENCE, type Guess, isBelowNational, isLikely, type Reading, scopeOf } from "../inference/reading";
import { stateOf } from "../places/area";
import type { Answers } from "./read-answers";

const stated = <const T>(value: T): Guess<T> => ({ value, confidence: CONFIDENCE.stated });

function withLocation(inferred: Reading, { location: answer, postalCode }: Answers): Reading {
  if (answer === undefined || (answer.length === 0 && !postalCode)) return inferred;
  // A code in the complaint gives way to another place.
  const reading = { ...inferred, postalCode, writtenPlace: undefined, unlistedPlace: undefined };
  const { scope } = reading;
  if (answer === NATIONWIDE) {
    const level = scope.value === "international" ? scope : stated("national");
    return { ...reading, location: stated(null), rivals: [], scope: level };
  }
  const [area, ...rivals] = answer;
  const country = area?.country ?? postalCode?.country ?? reading.country;
  const level = area ? scopeOf(area) : "local";
  // A town does not make a matter for Congress local: it only says whose member of Congress to write to.
  const levels = ["local", "state", "national", "international"];
  const staysAbove = isLikely(scope) && levels.indexOf(scope.value) > levels.indexOf(level);
  return {
    ...reading,
    country,
    location: { value: area ?? null, confidence: rivals.length > 0 ? CONFIDENCE.open : CONFIDENCE.stated },
    rivals,
    writtenPlace: area?.name,
    scope: staysAbove ? scope : stated(level),
    home: reading.home?.country === country && !postalCode ? reading.home : null,
  };
}

function withScope(reading: Reading, answer: Answers["scope"]): Reading {
  if (answer === undefined) return reading;
  if (answer === "institution") return { ...reading, scope: stated("local"), target: stated("institutional") };
  if (answer === "corporate") return { ...reading, scope: stated(reading.scope.value), target: stated("corporate") };
  const target = isLikely(reading.target) ? reading.target : stated("government");
  return { ...reading, scope: stated(answer), target };
}

/** With no place in the text, a local or state matter is taken to be where the writer lives. */
function withHomeLocation(reading: Reading): Reading {
  const { home, location, scope, postalCode, unlistedPlace } = reading;
  if (location.value || postalCode || unlistedPlace || !home || !isBelowNational(scope.value)) return reading;
  const value = scope.value === "state" ? (stateOf(home) ?? home) : home;
  return { ...reading, location: { value, confidence: CONFIDENCE.known } };
}

/** "The mayor" can be addressed without knowing the town, so no place is asked for. The result offers to add it. */
function withImpliedLocation(reading: Reading): Reading {
  const { politician, scope, location, unlistedPlace } = reading;
  if (!politician || scope.value !== "local" || location.value || unlistedPlace || isLikely(location)) return reading;
  return { ...reading, location: { value: null, confidence: CONFIDENCE.implied } };
}

/** An answer outranks every inference, and a direct answer outranks what another one implies. */
export function applyAnswers(reading: Reading, answers: Answers): Reading {
  const { location, scope, target } = answers;
  const answered = withScope(withLocation(reading, answers), scope);
  const placed = location === undefined ? withImpliedLocation(withHomeLocation(answered)) : answered;
  return target ? { ...placed, target: stated(target) } : placed;
}
