import { fork, type ChildProcess } from "node:child_process";
import { EventEmitter, on } from "node:events";
import { AppError } from "@/lib/protocol/app-error";
import { workerEntry } from "@/lib/runtime/worker-entry";
import type { EngineFacts, FromEngine, Job, JobEvent, JobReport, ToEngine } from "./engine/messages";

/** A step takes seconds at most, so a process that is silent for this long is stuck. */
const STUCK_MS = 180_000;

const firstLine = (text: string) => text.slice(0, 200).split("\n")[0];

function loadFailure(file: string, cause: string): AppError {
  const advice =
    "If the file is damaged, delete it and send your message again. " +
    "If memory is short, choose a smaller model in Settings or with EMBEDDED_MODEL, or connect a model server.";
  return new AppError("model_not_ready", `The model ${file} could not be loaded (${firstLine(cause)}). ${advice}`);
}

/** The model in a child process, where a crash in native code cannot take the server with it. */
export class EngineProcess {
  readonly loaded: Promise<EngineFacts>;
  readonly exited: Promise<void>;
  private readonly child: ChildProcess;
  /** Each report is emitted under its job's id. */
  private readonly reports = new EventEmitter().setMaxListeners(0);
  private alive = true;
  private lastId = 0;

  constructor(file: string, threads: number | undefined) {
    const entry = workerEntry("lib/models/embedded/engine/engine.worker.ts");
    const child = fork(entry.file, [...entry.argv, file, String(threads ?? "")], {
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.child = child;
    this.exited = new Promise<void>((resolve) => child.once("exit", () => resolve()).on("error", () => resolve())).then(
      () => {
        this.alive = false;
        for (const id of this.reports.eventNames()) {
          if (id !== "error") this.reports.emit(id, { type: "failed", cause: "its process ended" });
        }
      },
    );
    this.loaded = new Promise((resolve, reject) => {
      void this.exited.then(() => reject(loadFailure(file, "its process ended")));
      child.on("message", (message: FromEngine) => {
        if (message.type === "report") this.reports.emit(String(message.id), message.report);
        else if (message.type === "loaded") resolve(message.facts);
        else {
          reject(loadFailure(file, message.cause));
          void this.kill();
        }
      });
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** `onEnd` is called when the process has done with the job, which may be long before a slow reader has. */
  async *run(job: Job, signal: AbortSignal | undefined, onEnd: () => void): AsyncGenerator<JobEvent> {
    signal?.throwIfAborted();
    const id = ++this.lastId;
    const name = String(id);
    const reports = on(this.reports, name, { signal }) as AsyncIterable<[JobReport]>;
    const stuck = setTimeout(() => void this.kill(), STUCK_MS);
    const end = () => {
      clearTimeout(stuck);
      signal?.removeEventListener("abort", end);
      this.reports.off(name, watch);
      this.send({ type: "cancel", id });
      onEnd();
    };
    const watch = ({ type }: JobReport) => (type === "done" || type === "failed" ? end() : void stuck.refresh());
    this.reports.on(name, watch);
    signal?.addEventListener("abort", end);
    if (this.alive) this.send({ type: "run", id, job });
    else this.reports.emit(name, { type: "failed", cause: "its process ended" });

    try {
      for await (const [report] of reports) {
        signal?.throwIfAborted();
        if (report.type === "failed") {
          if (report.isRequestsFault) throw new AppError("invalid_request", report.cause);
          throw new AppError("model_failed", `The embedded model stopped (${firstLine(report.cause)}). Try again.`);
        }
        if (report.type !== "working") yield report;
        if (report.type === "done") return;
      }
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      end();
    }
  }

  kill(): Promise<void> {
    this.child.kill("SIGKILL");
    return this.exited;
  }

  /** A failed send means that the process has ended, which `exited` reports. */
  private send(message: ToEngine): void {
    this.child.send(message, () => {});
  }
}
