import type { CivicRequest } from "./civic";
import type { Reading } from "./inference/reading";
import { attempt, type Live } from "./lookups/live";
import { OPEN_STREET_MAP_CREDIT, searchNominatim } from "./lookups/nominatim";
import { type Atlas, loadAtlas } from "./places/atlas";
import { applyAnswers } from "./questions/apply-answers";
import { readAnswers } from "./questions/read-answers";

/** A complaint with its answers worked in. */
export interface Understanding {
  atlas: Atlas;
  reading: Reading;
  answered: boolean;
  /** A location answer that was not found. */
  unknownPlace: string | undefined;
  notices: string[];
}

export async function understand(inferred: Reading, request: CivicRequest, live: Live | null): Promise<Understanding> {
  const atlas = await loadAtlas();
  const answers = readAnswers(atlas, inferred, request.answers);
  const notices: string[] = [];
  let unknownPlace = answers.location?.length === 0 && !answers.postalCode ? request.answers?.location : undefined;

  const typed = unknownPlace;
  if (live && typed?.trim() && !/^[a-z]+:\S/.test(typed)) {
    const found = await attempt(live, "Nominatim", notices, () => searchNominatim(live, atlas, typed));
    if (found) {
      answers.location = [found];
      unknownPlace = undefined;
      notices.push(OPEN_STREET_MAP_CREDIT);
    }
  }
  const answered = Object.values(answers).some((answer) => answer !== undefined);
  return { atlas, reading: applyAnswers(inferred, answers), answered, unknownPlace, notices };
}
