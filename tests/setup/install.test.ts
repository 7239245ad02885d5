import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findGpus } from "@/scripts/setup/find-gpus.mjs";
import { isEnough, planInstall } from "@/scripts/setup/plan-install.mjs";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const { packages: locked } = JSON.parse(readFileSync("package-lock.json", "utf8"));

const PLAIN = { tools: false, arch: "x64", gpus: [] };
const plan = (needs = {}, registry = "") => planInstall(manifest, locked, { ...PLAIN, ...needs }, registry);
const linuxBuilds = (needs) =>
  Object.keys(plan(needs).packages["node_modules/node-llama-cpp"].optionalDependencies)
    .map((name) => name.replace("@node-llama-cpp/", ""))
    .filter((name) => name.startsWith("linux"));

test.each([
  ["linux", [], "", []],
  ["linux", ["/dev/nvidiactl"], "", ["cuda", "vulkan"]],
  ["linux", ["/dev/dri/renderD128"], "", ["vulkan"]],
  ["linux", ["/dev/nvidiactl"], "false", []],
  ["linux", [], "cuda", ["cuda"]],
  ["darwin", [], "", []],
])("%s with the files %j and NODE_LLAMA_CPP_GPU=%s can use %j", (platform, files, chosen, gpus) => {
  expect(findGpus({ platform, chosen, exists: (file) => files.includes(file) })).toEqual(gpus);
});

test.each([
  [{}, ["linux-x64"]],
  [{ gpus: ["vulkan"] }, ["linux-x64", "linux-x64-vulkan"]],
  [{ gpus: ["cuda"] }, ["linux-x64", "linux-x64-cuda", "linux-x64-cuda-ext"]],
  [{ arch: "arm64" }, ["linux-arm64"]],
  [{ arch: "arm" }, ["linux-armv7l"]],
])("a machine like %j gets the llama.cpp builds %j", (needs, builds) => {
  expect(linuxBuilds(needs)).toEqual(builds);
});

test("a start installs what builds the app, and the tests install every tool", () => {
  const { devDependencies } = plan().manifest;
  expect(devDependencies).toHaveProperty("esbuild");
  expect(devDependencies).not.toHaveProperty("vitest");
  expect(plan({ tools: true }).manifest).toEqual(manifest);
});

test("every package keeps its version and checksum, and comes from the person's own registry", () => {
  const { packages } = plan({}, "http://localhost:4873/npm/");
  const pins = (all) => Object.entries(all).map(([folder, { version, integrity }]) => [folder, version, integrity]);
  expect(pins(packages)).toEqual(pins(locked));
  const { version, resolved } = packages["node_modules/@base-ui/react"];
  expect(resolved).toBe(`http://localhost:4873/npm/@base-ui/react/-/react-${version}.tgz`);
});

const { "node_modules/vitest": _, ...afterStart } = plan().packages;

test.each([
  ["a second start", afterStart, {}, true],
  ["tests after a start", afterStart, { tools: true }, false],
  ["a start with a new GPU", afterStart, { gpus: ["cuda"] }, false],
  ["a start after an upgrade", { ...afterStart, "node_modules/zod": { version: "1.0.0" } }, {}, false],
  ["a first start", {}, {}, false],
  ["anything after npm ci", locked, { tools: true, gpus: ["cuda", "vulkan"] }, true],
])("%s installs only if something is missing", (_name, installed, needs, enough) => {
  expect(isEnough(installed, locked, { ...PLAIN, ...needs })).toBe(enough);
});
