import { setTimeout as sleep } from "node:timers/promises";
import { chatResponseSchema, type ChatRequest } from "@/lib/protocol/chat";
import { healthSchema } from "@/lib/protocol/model-settings";
import { startApp } from "@/tests/support/start-app";

/** Ordinary requests, which go through the ambiguity check and get no question. */
const TOPICS = ["tides", "rainbows", "volcanoes", "vaccines", "magnets", "glaciers", "batteries", "comets"];
export const ordinaryRequest = (n: number) => `Explain how ${TOPICS[n % TOPICS.length]} work in ${50 + n} words`;

/** A figure taken with the encoder off would flatter. */
export async function encoderReady(url: string): Promise<void> {
  for (;;) {
    const { encoder } = healthSchema.parse(await (await fetch(`${url}/api/health`)).json());
    if (encoder === "ready") return;
    if (encoder === "off")
      throw new Error("The encoder could not be loaded, so the benchmark would leave out its cost.");
    await sleep(50);
  }
}

/** The built app on SQLite, with the encoder on and a model that answers at once. */
export async function startBenchApp() {
  const app = await startApp({ postgres: null, mock: { record: false } });
  await encoderReady(app.url);
  const turn = async (request: ChatRequest) => chatResponseSchema.parse(await app.api.chat(request));
  return { ...app, turn };
}
