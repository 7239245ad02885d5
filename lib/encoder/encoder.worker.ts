import { on } from "node:events";
import { parentPort, workerData, type MessagePort } from "node:worker_threads";
import type { EncoderData, EncoderReply, EncoderRequest } from "./encoder-messages";
import { loadEmbedder } from "./load-embedder";
import { throughGate } from "./native-gate";

async function serve(port: MessagePort, { files, gate }: EncoderData): Promise<void> {
  const reply = (message: EncoderReply) => port.postMessage(message);
  const embed = await throughGate(gate, async () => {
    const loaded = await loadEmbedder(files);
    await loaded("The first run is the slow one.");
    return loaded;
  });
  if (!embed) return;
  reply({ type: "ready" });

  const embedAll = async (texts: string[]) => {
    const vectors: Float32Array[] = [];
    for (const text of texts) {
      const vector = await throughGate(gate, () => embed(text));
      if (!vector) return null;
      vectors.push(vector);
    }
    return vectors;
  };
  for await (const [request] of on(port, "message") as AsyncIterable<[EncoderRequest]>) {
    reply({ type: "vectors", id: request.id, vectors: await embedAll(request.texts) });
  }
}

if (parentPort) await serve(parentPort, workerData as EncoderData);
