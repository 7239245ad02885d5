import { createHash } from "node:crypto";
import type { Arm, RequestEvent } from "../insights-port";

/** The latest experiment. Its unit is fixed when it starts, so that a new account moves nobody to another arm. */
export interface Experiment {
  id: string;
  unit: "user" | "conversation";
  started_at: string;
  stopped_at: string | null;
}

/** A request's place in an experiment. */
export interface Trial {
  experiment: string;
  unit: string;
  arm: Arm;
}

export const parseExperiment = (json: string | null) => (json === null ? null : (JSON.parse(json) as Experiment));

/** A hash, so that every server gives the same arm with nothing stored, and each experiment draws afresh. */
export function assign({ id, unit: by }: Experiment, owner: string, conversationId: string): Trial {
  const unit = by === "user" ? owner : conversationId;
  const isEven = createHash("sha256").update(`${id}/${unit}`).digest().readUInt8() % 2 === 0;
  return { experiment: id, unit, arm: isEven ? "ask" : "control" };
}

/**
 * Like is compared with like: the requests that got a question, and those that would have. The model's own questions come
 * later and have no counterpart in the control arm, so they are in neither.
 */
export function trialOf(
  experiment: Experiment | null,
  owner: string,
  at: number,
  { mode, outcome, arm, conversationId }: RequestEvent & { type: "request" },
): Trial | undefined {
  if (!experiment || !arm || !conversationId || mode === "action") return undefined;
  if (outcome !== (arm === "ask" ? "asked" : "withheld") || at < Date.parse(experiment.started_at)) return undefined;
  const trial = assign(experiment, owner, conversationId);
  return trial.arm === arm ? trial : undefined;
}
