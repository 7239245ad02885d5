import { on } from "node:events";
import { parentPort, workerData, type MessagePort } from "node:worker_threads";
import type { EncoderData, EncoderReply, EncoderRequest } from "./encoder-messages";
import { loadNetworks } from "./load-networks";
import { throughGate } from "./native-gate";

async function serve(port: MessagePort, { folder, gate }: EncoderData): Promise<void> {
  const reply = (message: EncoderReply) => port.postMessage(message);
  const run = await throughGate(gate, async () => {
    const loaded = await loadNetworks(folder);
    const passages = [{ role: "message", text: "The first run is the slow one.", mostTokens: 16 } as const];
    for (const network of ["encoder", "quick"] as const) await loaded({ network, passages });
    return loaded;
  });
  if (!run) return;
  reply("ready");

  for await (const [request] of on(port, "message") as AsyncIterable<[EncoderRequest]>)
    reply(await throughGate(gate, () => run(request)));
}

if (parentPort) await serve(parentPort, workerData as EncoderData);
