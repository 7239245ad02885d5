import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createEncoder, ENCODER_FOLDER } from "@/lib/encoder/create-encoder";

const message = (text) => [{ role: "message", text, mostTokens: 96 }];

// These come first: once the real model has loaded, its thread serves every encoder in the process.
describe("without usable weights", () => {
  async function brokenEncoder(damage) {
    const folder = await mkdtemp(path.join(tmpdir(), "askback-encoder-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await damage(folder);
    const onFailure = vi.fn();
    return { encoder: createEncoder({ folder, onFailure }), onFailure };
  }

  test.each([
    ["they are missing", async () => {}, /labels\.json/],
    [
      "they are damaged",
      async (folder) => {
        await cp(path.join(ENCODER_FOLDER, "labels.json"), path.join(folder, "labels.json"));
        await writeFile(path.join(folder, "tokenizer.json"), "{");
      },
      /JSON/,
    ],
  ])("it turns off and says why, once, when %s", async (_, damage, cause) => {
    const { encoder, onFailure } = await brokenEncoder(damage);
    expect(encoder.state()).toBe("loading");
    expect(await encoder.read(message("hello"))).toBeNull();
    expect(await encoder.glance(message("hello"))).toBeNull();
    expect(encoder.state()).toBe("off");
    expect(onFailure.mock.calls).toEqual([[expect.stringMatching(cause)]]);
  });

  test("closing it while it loads is no fault", async () => {
    const { encoder, onFailure } = await brokenEncoder(async () => {});
    await encoder.close();
    expect(encoder.state()).toBe("off");
    expect(onFailure).not.toHaveBeenCalled();
  });
});

describe("with the shipped weights", () => {
  test("a read made while it loads waits for it", async () => {
    expect((await createEncoder().read(message("fix this code"))).heads.need.missing).toBeGreaterThan(0.5);
  });

  test.each(["", "\0\ud800", "word ".repeat(20_000), "字".repeat(100_000), "ﷺ".repeat(100_000)])(
    "odd text gives probabilities (%#)",
    async (text) => {
      const { heads, tokens } = await createEncoder().read(message(text));
      expect(heads.need.clear + heads.need.missing).toBeCloseTo(1);
      expect(tokens.length).toBeLessThanOrEqual(96);
    },
  );

  test("reads made at once each get their own result, and many make it busy for a while", async () => {
    const encoder = createEncoder();
    const texts = Array.from({ length: 12 }, (_, count) => `${count} apples`);
    void encoder.read(message("alone"));
    expect(encoder.isBusy()).toBe(false);
    const together = Promise.all(texts.map((text) => encoder.read(message(text))));
    expect(encoder.isBusy()).toBe(true);
    for (const [index, output] of (await together).entries())
      expect(output).toEqual(await encoder.read(message(texts[index])));
    await expect.poll(() => encoder.isBusy()).toBe(false);
  });

  test("a short queue does not make it busy, but keeps it so while a burst goes on", async () => {
    const encoder = createEncoder();
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    async function isBusyAfter(ms, glances) {
      now += ms;
      await Promise.all(Array.from({ length: glances }, () => encoder.glance(message("hello"))));
      return encoder.isBusy();
    }
    const steps = [
      [0, 5],
      [0, 12],
      [400, 5],
      [400, 1],
      [400, 1],
    ];
    const seen = [];
    for (const [ms, glances] of steps) seen.push(await isBusyAfter(ms, glances));
    clock.mockRestore();
    expect(seen).toEqual([false, true, true, true, false]);
  });

  test("an encoder can be started after another has closed", async () => {
    const first = createEncoder();
    await first.close();
    expect(await first.read(message("hello"))).toBeNull();
    expect(await createEncoder().glance(message("hello"))).toHaveProperty("language");
  });
});
