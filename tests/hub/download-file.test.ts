import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { downloadFile } from "@/lib/hub/download-file";
import { startMockHub } from "../support/mock-hub";

const weights = Buffer.from(Array.from({ length: 10_000 }, (_, index) => index % 251));
let hub;
let modelDir;

beforeEach(async () => {
  hub = await startMockHub({ "a/b/weights.bin": weights, "a/b/config.json": "{}" });
  modelDir = mkdtempSync(path.join(tmpdir(), "askback-hub-"));
});
afterEach(() => {
  vi.restoreAllMocks();
  hub.close();
  rmSync(modelDir, { recursive: true });
});

const download = (more = {}) =>
  downloadFile({ repo: "a/b", file: "weights.bin", modelDir, hub: { endpoint: hub.url, token: "secret" }, ...more });
const gets = () => hub.requests.filter(({ host, method }) => host === "storage" && method === "GET");
const kept = () => readdirSync(path.join(modelDir, "a/b"));

async function stopHalfway() {
  hub.fail("hang");
  const stop = new AbortController();
  const onProgress = ({ doneBytes }) => doneBytes === 5000 && stop.abort(new Error("Stopped"));
  await expect(download({ signal: stop.signal, onProgress })).rejects.toThrow("Stopped");
}

test("a file arrives with progress, and needs no network the second time", async () => {
  const onProgress = vi.fn();
  const file = await download({ onProgress });
  expect(readFileSync(file)).toEqual(weights);
  expect(onProgress).toHaveBeenCalledWith({ step: "downloading", doneBytes: 10_000, totalBytes: 10_000 });
  hub.close();
  expect(await download()).toBe(file);
});

test("the token goes to the hub, and not to the host that it redirects to", async () => {
  await download();
  const seen = new Set(hub.requests.map(({ host, headers }) => `${host} ${headers.authorization}`));
  expect([...seen]).toEqual(["hub Bearer secret", "storage undefined"]);
});

test.each([
  [["cut"], [undefined, "bytes=5000-"]],
  [
    ["cut", "cut", "cut"],
    [undefined, "bytes=5000-", "bytes=7500-", "bytes=8750-"],
  ],
  [
    ["cut", "ignore_range"],
    [undefined, "bytes=5000-"],
  ],
  [["corrupt"], [undefined, undefined]],
  [[503], [undefined, undefined]],
])("a download that meets %j still ends whole", async (faults, ranges) => {
  hub.fail(...faults);
  expect(readFileSync(await download())).toEqual(weights);
  expect(gets().map(({ headers }) => headers.range)).toEqual(ranges);
  expect(kept()).toEqual(["weights.bin"]);
});

test.each(["weights.bin", "config.json"])("%s is thrown away if it stays damaged", async (file) => {
  hub.fail("corrupt", "corrupt", "corrupt");
  await expect(download({ file })).rejects.toThrow(/damaged/);
  expect(kept()).toEqual([]);
});

test("a cancelled download is not in use, and resumes", async () => {
  await stopHalfway();
  expect(existsSync(path.join(modelDir, "a/b/weights.bin"))).toBe(false);
  expect(readFileSync(await download())).toEqual(weights);
  expect(gets()[1].headers.range).toBe("bytes=5000-");
});

test("a file that changed on the hub starts afresh", async () => {
  await stopHalfway();
  hub.files.set("a/b/weights.bin", Buffer.alloc(10_000, 1));
  expect(readFileSync(await download())).toEqual(Buffer.alloc(10_000, 1));
  expect(kept()).toEqual(["weights.bin"]);
});

test("downloads into one folder fetch the file once", async () => {
  await Promise.all([download(), download(), download()]);
  expect(gets()).toHaveLength(1);
});

test("a full disk is named, and the download works once there is room", async () => {
  const handle = await open(import.meta.filename);
  await handle.close();
  const full = Object.assign(new Error("full"), { code: "ENOSPC" });
  vi.spyOn(Object.getPrototypeOf(handle), "appendFile").mockRejectedValueOnce(full);
  await expect(download()).rejects.toMatchObject({ code: "storage_full", message: expect.stringMatching(/MODEL_DIR/) });
  expect(readFileSync(await download())).toEqual(weights);
});

test("a folder that cannot be made is named", async () => {
  writeFileSync(path.join(modelDir, "a"), "");
  await expect(download()).rejects.toThrow(/cannot write to .* Set MODEL_DIR/);
});

test("with no network it says what to set", async () => {
  hub.close();
  await expect(download()).rejects.toThrow(/cannot reach.*HF_ENDPOINT.*EMBEDDED_MODEL.*OPENAI_BASE_URL/);
});

test.each([
  [{ file: "missing.bin" }, /answered 404/],
  [{ file: "../../outside" }, /not a Hugging Face file/],
  [{ repo: "b" }, /owner\/name/],
])("%j is refused", async (more, message) => {
  await expect(download(more)).rejects.toThrow(message);
});
