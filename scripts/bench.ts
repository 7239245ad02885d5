// `npm run bench [PART…]`. docs/performance.md says what each part measures.
import { availableParallelism, cpus } from "node:os";
import { benchDetector } from "./bench/detector";
import { benchEmbedded } from "./bench/embedded";
import { benchEveryday } from "./bench/everyday";
import { benchInsights } from "./bench/insights";
import { benchMemory } from "./bench/memory";
import { benchMigration } from "./bench/migration";
import { benchPeer } from "./bench/peer/bench-peer";
import { benchPlaces } from "./bench/places";
import { benchReplies } from "./bench/replies";
import { benchScale } from "./bench/scale";
import { benchTurns } from "./bench/turns";
import { pickParts } from "./pick-parts";
import { printRows } from "./print-rows";

const { OPEN_WEBUI, LLAMA_SERVER } = process.env;

const parts = {
  peer: () => benchPeer(OPEN_WEBUI),
  turns: benchTurns,
  places: benchPlaces,
  detector: benchDetector,
  replies: benchReplies,
  insights: benchInsights,
  scale: benchScale,
  migration: benchMigration,
  memory: benchMemory,
  embedded: () => benchEmbedded({ llamaServer: LLAMA_SERVER }),
  everyday: benchEveryday,
};
// The embedded models are large downloads, so they are measured only when asked for.
const usual = Object.keys(parts).filter((name) => name !== "everyday" && (name !== "embedded" || LLAMA_SERVER));

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, measure] of pickParts(parts, usual)) {
  printRows(name, await measure(), (value, { unit }) =>
    `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`.trim(),
  );
}
