import { parentPort, workerData } from "node:worker_threads";
import { writeGguf } from "./write-gguf";

const { folder, target } = workerData as { folder: string; target: string };
writeGguf(folder, target, (done, total) => parentPort?.postMessage({ done, total }));
