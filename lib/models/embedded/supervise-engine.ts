import type { Hub } from "@/lib/hub/download-file";
import { AppError, isAppError } from "@/lib/protocol/app-error";
import type { ModelState } from "@/lib/protocol/model-status";
import type { Logger } from "@/lib/runtime/logger";
import { EngineProcess } from "./engine-process";
import type { EngineFacts } from "./engine/messages";
import type { ModelSource } from "./model-source";
import type { Preparation } from "./preparation";
import { prepareModelFile } from "./prepare-model-file";

const REPORT_EVERY_MS = 250;
/** More deaths than this within the window, and it is left down until someone sends a message. */
const RESTARTS = { most: 3, windowMs: 300_000 };

export interface EngineSettings {
  modelDir: string;
  hub: Hub;
  logger: Logger;
  /** Left out: as many cores as are free. */
  threads?: number | undefined;
  /** Called at each change of step, and a few times a second in between. */
  onState?: ((state: ModelState) => void) | undefined;
}

/** Gets the model's file, starts its process, and starts it again when it dies. */
export function superviseEngine(source: ModelSource, { modelDir, hub, logger, threads, onState }: EngineSettings) {
  const closing = new AbortController();
  const { signal } = closing;
  let state: ModelState = { state: "preparing", step: "loading", done_bytes: 0, total_bytes: null };
  let reportedAt = 0;
  let deaths: number[] = [];
  let engine: EngineProcess | undefined;
  let facts: EngineFacts | undefined;
  let starting: Promise<EngineProcess> | undefined;

  function setState(next: ModelState) {
    const sameStep = state.state === "preparing" && next.state === "preparing" && state.step === next.step;
    state = next;
    if (signal.aborted || (sameStep && Date.now() - reportedAt < REPORT_EVERY_MS)) return;
    reportedAt = Date.now();
    onState?.(next);
  }
  const report: Preparation["report"] = (step, done_bytes, total_bytes) =>
    setState({ state: "preparing", step, done_bytes, total_bytes });

  function onDeath() {
    starting = undefined;
    if (signal.aborted) return;
    logger.warn("The embedded model's process ended.");
    deaths = [...deaths.filter((at) => Date.now() - at < RESTARTS.windowMs), Date.now()];
    if (deaths.length <= RESTARTS.most) return startInBackground();
    const advice = "It may be short of memory. Choose a smaller model in Settings, or connect a model server.";
    setState({ state: "failed", message: `The embedded model keeps stopping. ${advice}` });
  }

  async function start(): Promise<EngineProcess> {
    state = { state: "preparing", step: "loading", done_bytes: 0, total_bytes: null };
    const file = await prepareModelFile(source, { modelDir, hub, signal, report });
    signal.throwIfAborted();
    reportedAt = 0;
    report("loading", 0, null);
    const started = (engine = new EngineProcess(file, threads));
    facts = await started.loaded;
    void started.exited.then(onDeath);
    logger.debug({ enginePid: started.pid, ...facts }, "The embedded model is loaded.");
    setState({ state: "ready" });
    return started;
  }

  function onFailure(error: unknown): never {
    starting = undefined;
    signal.throwIfAborted();
    const failure = isAppError(error)
      ? error
      : new AppError("model_not_ready", "The embedded model could not start. See the server's log.", { cause: error });
    logger.error({ cause: error instanceof Error && error.message }, "The embedded model could not start.");
    setState({ state: "failed", message: failure.message });
    throw failure;
  }

  /** The running process. After a failure, this tries again. */
  async function ready(): Promise<EngineProcess> {
    signal.throwIfAborted();
    return (starting ??= start().catch(onFailure));
  }

  /** A failure shows in the state. */
  function startInBackground() {
    ready().catch(() => {});
  }
  startInBackground();

  return {
    ready,
    state: () => state,
    facts: () => facts,
    async close() {
      const message = "The embedded model was shut down. Send your message again.";
      closing.abort(new AppError("model_not_ready", message));
      await Promise.allSettled([engine?.kill(), starting]);
      state = { state: "failed", message };
    },
  };
}
