// Runs a TypeScript worker without a build. `--import tsx` would do for a process, but does not reach a thread.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { register } from "tsx/esm/api";

register({ tsconfig: path.join(import.meta.dirname, "../tsconfig.json") });
const [source = ""] = process.argv.splice(2, 1);
await import(pathToFileURL(source).href);
