import { type Dialects, loadDialects } from "./dialects";
import type { Gazetteer } from "./gazetteer";
import { loadGazetteer } from "./load-gazetteer";

/** All that is needed to tell where a text is about. */
export interface Atlas {
  gazetteer: Gazetteer;
  dialects: Dialects;
}

export async function loadAtlas(): Promise<Atlas> {
  const [gazetteer, dialects] = await Promise.all([loadGazetteer(), loadDialects()]);
  return { gazetteer, dialects };
}
