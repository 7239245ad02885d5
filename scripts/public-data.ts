import path from "node:path";
import { projectPath } from "@/lib/runtime/project-path";

/** The public rows are not in this repository. */
export const PUBLIC_DATA = path.resolve(process.env.PUBLIC_DATA_DIR ?? projectPath("../shared/data"));
