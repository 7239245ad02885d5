import { isAppError } from "@/lib/protocol/app-error";
import { loadEngine, type Engine } from "./load-engine";
import type { FromEngine, Job, ToEngine } from "./messages";
import { runJob } from "./run-job";

const [modelPath = "", threads] = process.argv.slice(2);

const send = (message: FromEngine) => process.send?.(message, () => {});
const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

// `process.exit` would wait for native work, and nothing here needs saving.
const die = () => process.kill(process.pid, "SIGKILL");
process.on("disconnect", die);
if (!process.connected) die();
// Ctrl-C reaches the whole process group. The server decides when this process ends.
process.on("SIGINT", () => {});

function serve(engine: Engine) {
  const wanted = new Set<number>();
  let last = Promise.resolve();

  async function run(id: number, job: Job) {
    try {
      if (!wanted.has(id)) return;
      for await (const report of runJob(engine, job)) {
        if (!wanted.has(id)) return;
        send({ type: "report", id, report });
      }
    } catch (error) {
      send({
        type: "report",
        id,
        report: { type: "failed", cause: causeOf(error), isRequestsFault: isAppError(error) },
      });
    } finally {
      wanted.delete(id);
    }
  }

  process.on("message", (message: ToEngine) => {
    if (message.type === "cancel") return void wanted.delete(message.id);
    wanted.add(message.id);
    // A cancelled job may still be finishing its last step.
    last = last.then(() => run(message.id, message.job));
  });
  send({ type: "loaded", facts: engine.facts });
}

loadEngine(modelPath, Number(threads) || undefined).then(serve, (error) =>
  send({ type: "load_failed", cause: causeOf(error) }),
);
