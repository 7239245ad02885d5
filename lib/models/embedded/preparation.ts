import { isAbsent } from "@/lib/hub/download-error";
import { downloadFile, type Hub } from "@/lib/hub/download-file";
import type { ModelState } from "@/lib/protocol/model-status";

type Step = Extract<ModelState, { state: "preparing" }>["step"];

/** What each step of getting a model file needs. */
export interface Preparation {
  modelDir: string;
  hub: Hub;
  signal: AbortSignal;
  report: (step: Step, doneBytes: number, totalBytes: number | null) => void;
}

export function fetchFile(repo: string, file: string, { report, ...rest }: Preparation): Promise<string> {
  return downloadFile({ ...rest, repo, file, onProgress: (at) => report(at.step, at.doneBytes, at.totalBytes) });
}

export async function fetchIfThere(repo: string, file: string, preparation: Preparation): Promise<string | undefined> {
  try {
    return await fetchFile(repo, file, preparation);
  } catch (error) {
    if (!isAbsent(error)) throw error;
  }
}
