import type { Gazetteer } from "./gazetteer";
import { loadGazetteer } from "./load-gazetteer";
import { loadOrdinaryWords } from "./ordinary-words";

/** All that is needed to find places in a sentence. */
export interface Atlas {
  gazetteer: Gazetteer;
  ordinaryWords: ReadonlySet<string>;
}

export async function loadAtlas(): Promise<Atlas> {
  const [gazetteer, ordinaryWords] = await Promise.all([loadGazetteer(), loadOrdinaryWords()]);
  return { gazetteer, ordinaryWords };
}
