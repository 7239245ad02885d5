import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root, run, sharesPackages } from "./run.mjs";

const CONFIG = ["package-lock.json", "tsconfig.json", "scripts/setup/ensure-built.mjs"];
const SERVER_SOURCES = ["lib", "scripts/cli.ts", "scripts/commands", ...CONFIG];
/** The pages and routes take only types from the rest of lib. */
const APP_SOURCES = [
  "app",
  "components",
  "lib/client",
  "lib/http",
  "lib/protocol",
  "next.config.mjs",
  "postcss.config.mjs",
  ...CONFIG,
];

/** Every start loads these. As hundreds of small files they take Node far longer to find and read than to run. */
const BUNDLED = ["intl-messageformat", "js-yaml", "kysely", "zod"];

/** @returns {string[]} */
function filesIn(/** @type {string} */ source) {
  if (!statSync(path.join(root, source)).isDirectory()) return [source];
  return readdirSync(path.join(root, source))
    .sort()
    .flatMap((name) => filesIn(`${source}/${name}`));
}

/**
 * Builds unless the output was made from these very sources. File times would not do: git changes them freely.
 * @param {string} output
 * @param {string[]} sources
 * @param {() => unknown} build
 */
async function buildIfStale(output, sources, build) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(readFileSync(path.join(root, file)));
  const digest = hash.digest("hex");
  const stamp = path.join(root, output, "sources.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await build();
  writeFileSync(stamp, digest);
}

async function buildServer() {
  const { build } = await import("esbuild");
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  rmSync(path.join(root, "dist"), { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: [
      "scripts/cli.ts",
      "lib/package/clarifier.ts",
      ...filesIn("lib").filter((file) => file.endsWith(".worker.ts")),
    ],
    entryNames: "[name]",
    outdir: "dist",
    bundle: true,
    splitting: true,
    external: Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !BUNDLED.includes(name)),
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "warning",
  });
  copyFileSync(path.join(root, "lib/package/clarifier-types.d.ts"), path.join(root, "dist/clarifier.d.ts"));
}

function buildApp() {
  console.error("Building the app. This takes up to a minute, and happens again only when its sources change.");
  // Turbopack is the faster, but it follows no link out of the project.
  const bundler = sharesPackages() ? "--webpack" : "--turbopack";
  run(process.execPath, ["node_modules/next/dist/bin/next", "build", bundler], {
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
  });
}

export async function ensureBuilt() {
  await buildIfStale("dist", SERVER_SOURCES, buildServer);
  await buildIfStale(".next", APP_SOURCES, buildApp);
}
