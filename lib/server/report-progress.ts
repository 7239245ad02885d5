import type { ModelState } from "@/lib/protocol/model-status";
import type { Logger } from "@/lib/runtime/logger";
import { terminal, type Terminal } from "./terminal";

const STEPS = { downloading: "Downloading", checking: "Checking", converting: "Converting", loading: "Loading" };
const MEGABYTE = 1e6;
const BAR_WIDTH = 24;

/** Undefined if the size is unknown or tiny. A model comes with small files, which would each show as "100% of 0 MB". */
function progressOf(state: ModelState): { share: number; megabytes: number } | undefined {
  if (state.state !== "preparing" || !state.total_bytes || state.total_bytes < MEGABYTE) return undefined;
  const { done_bytes, total_bytes } = state;
  return { share: Math.min(1, done_bytes / total_bytes), megabytes: Math.round(total_bytes / MEGABYTE) };
}

export function describeModelState(state: ModelState): string {
  if (state.state !== "preparing") return state.state === "ready" ? "The model is ready" : state.message;
  const progress = progressOf(state);
  const amount = progress ? `: ${Math.floor(100 * progress.share)}% of ${progress.megabytes} MB` : "";
  return `${STEPS[state.step]} the model${amount}`;
}

function drawProgress(screen: Terminal, state: ModelState): void {
  const text = describeModelState(state);
  if (state.state !== "preparing") {
    screen.showProgress("");
    screen.print(text);
    return;
  }
  const progress = progressOf(state);
  const bar = progress && "#".repeat(Math.floor(BAR_WIDTH * progress.share)).padEnd(BAR_WIDTH, "-");
  screen.showProgress(bar ? `[${bar}] ${text}` : text);
}

/** The embedded model's progress: one bar in a terminal, and a log line for each tenth elsewhere. */
export function reportProgress(logger: Logger, screen = terminal): (state: ModelState) => void {
  if (screen) return (state) => drawProgress(screen, state);
  let logged = "";
  return (state) => {
    const text = describeModelState(state);
    const stage = state.state === "preparing" ? state.step + Math.floor(10 * (progressOf(state)?.share ?? 0)) : text;
    if (stage !== logged) logger[state.state === "failed" ? "error" : "info"](text);
    logged = stage;
  };
}
