import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createDetector } from "@/lib/clarification/gaps/create-detector";
import { createEncoder } from "@/lib/encoder/create-encoder";
import { defaultModelDir } from "@/lib/runtime/default-folders";
import { startMockHub } from "../support/mock-hub";

const REPO = "Xenova/all-MiniLM-L6-v2";
const makeLogger = () => ({ debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() });

async function fromMockHub(files: Record<string, string>) {
  const hub = await startMockHub(files);
  const modelDir = await mkdtemp(path.join(tmpdir(), "askback-encoder-"));
  const logger = makeLogger();
  const encoder = createEncoder({ modelDir, hub: { endpoint: hub.url }, logger });
  onTestFinished(async () => {
    await encoder.close();
    hub.close();
    await rm(modelDir, { recursive: true });
  });
  return { encoder, logger };
}

// These come first: once the real model has loaded, its thread serves every encoder in the process.
describe("without a usable model", () => {
  test.each([
    ["the hub lacks it", {}],
    ["its files are damaged", { [`${REPO}/tokenizer.json`]: "{", [`${REPO}/onnx/model_quantized.onnx`]: "?" }],
  ])("it turns off and says so once when %s", async (_, files) => {
    const { encoder, logger } = await fromMockHub(files);
    expect(encoder.state()).toBe("loading");
    expect(await encoder.embed(["too early"])).toBeNull();
    await encoder.settled();
    expect(encoder.state()).toBe("off");
    expect(await encoder.embed(["hello"])).toBeNull();
    expect(logger.warn).toHaveBeenCalledOnce();
  });

  test("closing it while it loads is no fault", async () => {
    const { encoder, logger } = await fromMockHub({});
    await encoder.close();
    expect(encoder.state()).toBe("off");
    expect(logger.warn).not.toHaveBeenCalled();
  });
});

describe("with the real model, fetched on first use", () => {
  const start = () =>
    createEncoder({
      modelDir: process.env.MODEL_DIR || defaultModelDir,
      hub: { endpoint: process.env.HF_ENDPOINT || "https://huggingface.co", token: process.env.HF_TOKEN },
      logger: makeLogger(),
    });
  let encoder;
  beforeAll(() => (encoder = start()).settled());
  afterAll(() => encoder.close());

  test("texts of like meaning lie closer together", async () => {
    const [dog, puppy, tax] = await encoder.embed(["a small dog", "a little puppy", "corporate tax law"]);
    const cosine = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
    expect(cosine(dog, puppy)).toBeGreaterThan(cosine(dog, tax) + 0.3);
  });

  test.each(["", "\0\ud800", "word ".repeat(20_000), "字".repeat(100_000)])(
    "odd text gives a unit vector (%#)",
    async (text) => {
      const [vector] = await encoder.embed([text]);
      expect(vector).toHaveLength(384);
      expect(Math.hypot(...vector)).toBeCloseTo(1);
    },
  );

  test("calls made at once each get their own vector", async () => {
    const texts = ["one", "two", "three", "four"];
    const together = await Promise.all(texts.map((text) => encoder.embed([text])));
    expect(together.flat()).toEqual(await encoder.embed(texts));
  });

  test("an encoder can be started after another has closed", async () => {
    const first = start();
    await first.settled();
    await first.close();
    expect(await first.embed(["hello"])).toBeNull();
    const second = start();
    await second.settled();
    expect(await second.embed(["hello"])).toHaveLength(1);
  });

  test.each([
    ["How much does a postage stamp cost these days?", "ask"],
    ["When did we stop using the old coins?", "ask"],
    ["How many calories are in an avocado?", "answer"],
    ["Why do we get hiccups?", "answer"],
  ])("the detector uses it on %s: %s", async (message, outcome) => {
    const detector = createDetector({ encoder, threshold: 0.4, minQueryLength: 10 });
    expect((await detector.detect({ message, history: [] })).outcome).toBe(outcome);
  });
});
