// `npm run eval -- [parts] [--errors] [--model]`: measures quality. See docs/evaluation.md.
import { parseArgs } from "node:util";
import pino from "pino";
import { openServer, serverInEnvironment } from "@/lib/server/open-model";
import { readSettings } from "@/lib/server/settings";
import { evalAsk, evalPublicAsk } from "./eval/ask";
import { evalCivic, evalPublicCivic } from "./eval/civic";
import type { EvalRow, EvalTools } from "./eval/eval-row";
import { evalPublicReplies, evalReplies } from "./eval/replies";
import { pickParts } from "./pick-parts";
import { printRows } from "./print-rows";
import { withEncoder } from "./with-encoder";

const PARTS: Record<string, (tools: EvalTools) => Promise<EvalRow[]>> = {
  ask: evalAsk,
  replies: evalReplies,
  civic: evalCivic,
  "public-ask": evalPublicAsk,
  "public-replies": evalPublicReplies,
  "public-civic": evalPublicCivic,
};

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

function connectedModel() {
  const settings = readSettings(process.env);
  const server = serverInEnvironment(settings);
  if (!server) throw new Error("--model measures a model server. Name one with OPENAI_BASE_URL or OPENAI_API_KEY.");
  return openServer(settings, server, pino({ level: "warn" }));
}

const { values } = parseArgs({
  options: { errors: { type: "boolean" }, model: { type: "boolean" } },
  allowPositionals: true,
});
const model = values.model ? connectedModel() : undefined;

await withEncoder(async (encoder) => {
  for (const [name, evaluate] of pickParts(PARTS)) {
    const rows = await evaluate({ encoder, model, showError: values.errors ? console.log : undefined });
    printRows(name, rows, percent, ({ count }) => `of ${count}`.padEnd(10));
    if (rows.length === 0) console.log("  The public rows are not here. Set PUBLIC_DATA_DIR to where they are.");
  }
});
await model?.close();
