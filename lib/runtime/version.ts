import { readFileSync } from "node:fs";
import { projectPath } from "./project-path";

export const { version } = JSON.parse(readFileSync(projectPath("package.json"), "utf8")) as { version: string };
