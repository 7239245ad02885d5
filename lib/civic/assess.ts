import type { Question } from "@/lib/protocol/question";
import type { Assessment, CivicRequest } from "./civic";
import { toInferredContext } from "./inference/reading";
import { searchAreas } from "./places/search-areas";
import { assumptionFor, questionOn } from "./questions/ask";
import { locationQuestion } from "./questions/location-question";
import { openPoints } from "./questions/open-points";
import type { Understanding } from "./understand";

const SUGGESTIONS = 4;

/** Once there are answers, only a place that is unknown or that several share is asked about again. */
function questionsAgain({ atlas, reading, unknownPlace }: Understanding, answers: CivicRequest["answers"]): Question[] {
  if (unknownPlace !== undefined) {
    const suggestions = searchAreas(atlas.gazetteer, { q: unknownPlace, country: reading.country }).slice(
      0,
      SUGGESTIONS,
    );
    return [locationQuestion({ country: reading.country, suggestions, unknown: unknownPlace, guess: null })];
  }
  return answers?.location !== undefined && reading.rivals.length > 0 ? [questionOn("location", reading)] : [];
}

export function assess(understanding: Understanding, { answers }: CivicRequest, threshold: number): Assessment {
  const { reading, answered } = understanding;
  const questions = answered
    ? questionsAgain(understanding, answers)
    : openPoints(reading, threshold).map((point) => questionOn(point, reading));
  return { inferred_context: toInferredContext(reading), questions, assumptions: questions.map(assumptionFor) };
}
