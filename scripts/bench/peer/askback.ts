import { spawnCli } from "@/tests/support/launch-server";
import { freePort } from "@/tests/support/free-port";
import { encoderReady } from "../bench-app";
import type { Contender } from "./contender";
import { untilHealthy } from "./until-healthy";

/** As the page uses it: with the ambiguity check, the encoder and the durable write all on. */
export const askback: Contender = {
  composer: "#composer[data-ready]",
  answers: "[data-role=assistant]",
  async start(modelUrl, dataDir) {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const { child, exited } = spawnCli([], { PORT: String(port), DATA_DIR: dataDir, OPENAI_BASE_URL: modelUrl });
    const startMs = await untilHealthy(child, `${url}/api/health`);
    await encoderReady(url);
    return {
      url,
      startMs,
      pid: child.pid ?? 0,
      call: (message) => ({
        url: `${url}/api/chat`,
        headers: { accept: "text/event-stream" },
        body: { message, interactive_mode: true },
      }),
      prepare: () => Promise.resolve(),
      stop: () => (child.kill(), exited),
    };
  },
};
