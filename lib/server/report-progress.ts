import type { ModelState } from "@/lib/protocol/model-status";
import type { Logger } from "@/lib/runtime/logger";

const STEPS = { downloading: "Downloading", checking: "Checking", converting: "Converting", loading: "Loading" };
const megabytes = (bytes: number) => Math.round(bytes / 1e6);

export function describeModelState(state: ModelState): string {
  if (state.state !== "preparing") return state.state === "ready" ? "The model is ready" : state.message;
  const { step, done_bytes, total_bytes } = state;
  const progress = total_bytes
    ? `: ${Math.floor((100 * done_bytes) / total_bytes)}% of ${megabytes(total_bytes)} MB`
    : "";
  return `${STEPS[step]} the model${progress}`;
}

/** The embedded model's progress: one line that is rewritten in a terminal, and a log line for each tenth elsewhere. */
export function reportProgress(logger: Logger): (state: ModelState) => void {
  let logged = "";
  return (state) => {
    const text = describeModelState(state);
    if (process.stderr.isTTY) {
      process.stderr.write(`\r\u001B[2K${text}${state.state === "preparing" ? "\r" : "\n"}`);
      return;
    }
    const stage =
      state.state === "preparing"
        ? state.step + Math.floor((10 * state.done_bytes) / (state.total_bytes || Infinity))
        : text;
    if (stage !== logged) logger[state.state === "failed" ? "error" : "info"](text);
    logged = stage;
  };
}
