import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readGgufFileInfo } from "node-llama-cpp";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { createEmbeddedModel } from "@/lib/models/embedded/create-embedded-model";
import { defaultSource } from "@/lib/models/embedded/default-source";
import { modelSource } from "@/lib/models/embedded/model-source";
import { prepareModelFile } from "@/lib/models/embedded/prepare-model-file";
import { startMockHub } from "../support/mock-hub";
import { all, logger, never, user } from "./support";
import { shardedRepo, tinyRepo } from "./tiny-repo";

const DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
const LARGE = "HuggingFaceTB/SmolLM3-3B";
const READY = `${DEFAULT}-GGUF/smollm2-1.7b-instruct-q4_k_m.gguf`;
let hub;
let modelDir;

beforeEach(async () => {
  hub = await startMockHub();
  modelDir = mkdtempSync(path.join(tmpdir(), "askback-models-"));
});
afterEach(() => {
  hub.close();
  rmSync(modelDir, { recursive: true });
});

const publish = (files) => Object.entries(files).forEach(([name, bytes]) => hub.files.set(`${DEFAULT}/${name}`, bytes));
const prepare = (source = DEFAULT) =>
  prepareModelFile(modelSource(source), { modelDir, hub: { endpoint: hub.url }, signal: never, report() {} });
const start = () => createEmbeddedModel({ source: DEFAULT, modelDir, hub: { endpoint: hub.url }, logger, threads: 1 });

test("the ready file is taken when the hub has it", async () => {
  publish(tinyRepo);
  hub.files.set(READY, "ready");
  expect(readFileSync(await prepare(), "utf8")).toBe("ready");
});

test("without it the weights are converted and deleted, and the next start needs no network", async () => {
  publish(tinyRepo);
  const [file, again] = await Promise.all([prepare(), prepare()]);
  expect([readFileSync(file).toString("latin1", 0, 4), again]).toEqual(["GGUF", file]);
  expect(readdirSync(path.dirname(file))).not.toContain("model.safetensors");
  hub.close();
  expect(await prepare()).toBe(file);
});

test("weights in shards become one 4-bit file, with the maker's template", async () => {
  for (const [name, bytes] of Object.entries(shardedRepo)) hub.files.set(`${LARGE}/${name}`, bytes);
  const file = await prepare(LARGE);
  expect(await readGgufFileInfo(file)).toMatchObject({
    metadata: { general: { architecture: "smollm3" }, tokenizer: { chat_template: "{{ own }}" } },
    tensorInfo: [0, 1].map((layer) => ({ name: `blk.${layer}.attn_k.weight`, ggmlType: 2 })),
  });
  expect(readdirSync(path.dirname(file)).filter((name) => name.endsWith(".safetensors"))).toEqual([]);
  hub.close();
  expect(await prepare(LARGE)).toBe(file);
});

test("the default is the larger model, unless memory is short or the small one is here already", async () => {
  expect([defaultSource(modelDir, 7.7e9), defaultSource(modelDir, 4e9)]).toEqual([LARGE, DEFAULT]);
  hub.files.set(READY, "ready");
  await prepare();
  expect(defaultSource(modelDir, 32e9)).toBe(DEFAULT);
});

test("of a repository's files, a whole Q4_K_M is taken, and found again offline", async () => {
  for (const name of ["f16", "Q4_K_M-00001-of-00002", "Q8_0", "Q4_K_M"]) hub.files.set(`a/b-GGUF/b-${name}.gguf`, name);
  const file = await prepare("a/b");
  expect(path.basename(file)).toBe("b-Q4_K_M.gguf");
  hub.close();
  expect(await prepare("a/b")).toBe(file);
});

test.each([
  [{ "config.json": '{"model_type":"bert"}' }, /not a SmolLM-style model/],
  [{ "tokenizer.json": "{}" }, /tokenizer.json is not/],
  [{ "model.safetensors": "short" }, /ends too soon/],
])("a repository with %j leaves no model behind", async (files, message) => {
  publish({ ...tinyRepo, ...files });
  await expect(prepare()).rejects.toThrow(message);
  expect(readdirSync(path.join(modelDir, DEFAULT)).join()).not.toContain("gguf");
});

test("a missing local file is named", async () => {
  await expect(prepare(path.join(modelDir, "none.gguf"))).rejects.toThrow(/no model file at .*none.gguf/);
});

test("a failed download is tried again by the next message, and a file that is no model says so", async () => {
  const model = start();
  await vi.waitFor(() => expect(model.state()).toMatchObject({ message: expect.stringMatching(/404/) }), 20_000);
  hub.files.set(READY, "not a model");
  await expect(all(model.stream({ messages: [user("Hi")] }))).rejects.toThrow(/could not be loaded.*delete it/);
  await model.close();
});

test("during a download an answer waits, structured output does not, and closing cancels both", async () => {
  hub.files.set(READY, Buffer.alloc(10_000));
  hub.fail("hang");
  const model = start();
  const halfway = { state: "preparing", step: "downloading", done_bytes: 5000, total_bytes: 10_000 };
  await vi.waitFor(() => expect(model.state()).toEqual(halfway), 20_000);
  const events = model.stream({ messages: [user("Hi")] })[Symbol.asyncIterator]();
  expect((await events.next()).value).toEqual({ type: "waiting", reason: "model" });
  expect(await model.generateObject({ messages: [user("Hi")], schema: z.object({}), timeoutMs: 1e6 })).toBeNull();
  await model.close();
  await expect(events.next()).rejects.toThrow(/shut down/);
});
