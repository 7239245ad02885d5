import { parentPort, workerData } from "node:worker_threads";
import { writeGguf, type Conversion } from "./write-gguf";

writeGguf(workerData as Conversion, (done, total) => parentPort?.postMessage({ done, total }));
