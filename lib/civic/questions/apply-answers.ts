import { NATIONWIDE } from "@/lib/protocol/civic";
import { scopeOf } from "../inference/infer-scope";

import { CONFIDENCE, type Guess, isBelowNational, type Reading } from "../inference/reading";
import { stateOf } from "../places/area";
import type { Answers } from "./read-answers";

const stated = <const T>(value: T): Guess<T> => ({ value, confidence: CONFIDENCE.stated });

function withLocation(reading: Reading, answer: Answers["location"]): Reading {
  const { scope } = reading;
  if (answer === NATIONWIDE) {
    const level = scope.value === "international" ? scope : stated("national");
    return { ...reading, location: stated(null), rivals: [], scope: level };
  }
  const [area, ...rivals] = answer ?? [];
  if (!area) return reading;
  // A town does not make a matter for Congress local: it only says whose member of Congress to write to.
  const levels = ["local", "state", "national", "international"];
  const staysAbove = scope.confidence > CONFIDENCE.open && levels.indexOf(scope.value) > levels.indexOf(scopeOf(area));
  return {
    ...reading,
    country: area.country,
    location: { value: area, confidence: rivals.length > 0 ? CONFIDENCE.open : CONFIDENCE.stated },
    rivals,
    scope: staysAbove ? scope : stated(scopeOf(area)),
    home: reading.home?.country === area.country ? reading.home : null,
  };
}

function withScope(reading: Reading, answer: Answers["scope"]): Reading {
  if (answer === undefined) return reading;
  if (answer === "institution") return { ...reading, scope: stated("local"), target: stated("institutional") };
  if (answer === "corporate") return { ...reading, scope: stated(reading.scope.value), target: stated("corporate") };
  const target = reading.target.confidence > CONFIDENCE.open ? reading.target : stated("government");
  return { ...reading, scope: stated(answer), target };
}

/** With no place in the text, a local or state matter is taken to be where the writer lives. */
function withHomeLocation(reading: Reading): Reading {
  const { home, location, scope } = reading;
  if (location.value || !home || !isBelowNational(scope.value)) return reading;
  const value = scope.value === "state" ? (stateOf(home) ?? home) : home;
  return { ...reading, location: { value, confidence: CONFIDENCE.known } };
}

/** An answer outranks every inference, and a direct answer outranks what another one implies. */
export function applyAnswers(reading: Reading, { location, scope, target }: Answers): Reading {
  const answered = withScope(withLocation(reading, location), scope);
  const placed = location === undefined ? withHomeLocation(answered) : answered;
  return target ? { ...placed, target: stated(target) } : placed;
}
