import path from "node:path";
import envPaths from "env-paths";

const folders = envPaths("askback", { suffix: "" });

export const defaultModelDir = path.join(folders.cache, "models");
export const userDataDir = folders.data;
