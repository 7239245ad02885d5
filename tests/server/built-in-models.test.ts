import { readdirSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createModelServer } from "@/lib/server/model-server";
import { readSettings } from "@/lib/server/settings";
import { logger } from "../models/support";
import { startMockHub } from "../support/mock-hub";
import { openTestDatabase, tempFolder } from "../support/test-database";

const LARGE = "ggml-org/SmolLM3-3B-GGUF/SmolLM3-Q4_K_M.gguf";
const SMALL = "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF/smollm2-1.7b-instruct-q4_k_m.gguf";
const OTHER = "someone/Other-GGUF";
/** With a server as the default, nothing built in starts by itself. It is never called. */
const WITH_SERVER = { OPENAI_BASE_URL: "http://model.invalid/v1", OPENAI_MODEL: "any" };

async function world() {
  const bytes = Buffer.alloc(1000);
  const hub = await startMockHub({ [LARGE]: bytes, [SMALL]: bytes, [`${OTHER}/other-Q4_K_M.gguf`]: bytes });
  const database = await openTestDatabase();
  const MODEL_DIR = tempFolder();
  onTestFinished(async () => {
    hub.close();
    await database.close();
    rmSync(MODEL_DIR, { recursive: true });
  });
  async function start(env) {
    const settings = readSettings({ MODEL_DIR, HF_ENDPOINT: hub.url, ...env });
    const { model, builtIn, builtInModels } = await createModelServer(settings, database, logger);
    onTestFinished(model.close);
    return {
      builtIn,
      act: (action, source) => builtInModels.act({ action, source }),
      row: async (source) => (await builtInModels.list()).models.find((each) => each.source === source),
    };
  }
  const files = () => readdirSync(MODEL_DIR, { recursive: true }).filter((file) => file.includes(".gguf"));
  return { hub, start, files };
}

test("any GGUF name can be downloaded, chosen, found again after a restart, and deleted", async () => {
  const { start, files } = await world();
  const { act, row, builtIn } = await start(WITH_SERVER);
  const first = builtIn.source();
  await expect(act("use", OTHER)).rejects.toMatchObject({ status: 404 });
  await act("download", OTHER);
  await expect.poll(() => row(OTHER)).toMatchObject({ downloaded: true, size_bytes: 1000, in_use: false });
  await act("use", OTHER);
  expect((await start(WITH_SERVER)).builtIn.info().name).toBe("Other");

  await expect(act("use", first)).rejects.toThrow("not downloaded");
  await act("download", first);
  await expect.poll(() => row(first)).toMatchObject({ downloaded: true });
  await act("use", first);
  await act("delete", OTHER);
  expect([await row(OTHER), files().length]).toEqual([undefined, 1]);
});

test("downloading the other model does not make it the default", async () => {
  const { start } = await world();
  const { act, row, builtIn } = await start(WITH_SERVER);
  const { models } = await act("cancel", builtIn.source());
  const { source } = models.find(({ in_use }) => !in_use);
  await act("download", source);
  await expect.poll(() => row(source)).toMatchObject({ downloaded: true });
  expect((await start(WITH_SERVER)).builtIn.source()).toBe(builtIn.source());
});

test("the first download shows its progress, stays cancelled when polled, and its part can be deleted", async () => {
  const { hub, start, files } = await world();
  hub.fail("hang");
  const { act, row, builtIn } = await start({});
  const source = builtIn.source();
  await expect.poll(() => row(source)).toMatchObject({ status: { done_bytes: 500, total_bytes: 1000 } });
  await act("cancel", source);
  expect(builtIn.state()).toMatchObject({ state: "failed", message: expect.stringContaining("not downloaded") });
  expect(await row(source)).toMatchObject({ downloaded: false, can_delete: true });
  await act("delete", source);
  expect(files()).toEqual([]);
});

test("a name that the hub lacks says so in its row, and a path is refused", async () => {
  const { act, row } = await (await world()).start(WITH_SERVER);
  await act("download", "no/such-GGUF");
  await expect.poll(() => row("no/such-GGUF")).toMatchObject({ status: { message: expect.stringContaining("404") } });
  for (const source of ["/models/mine.gguf", "a/b/../c.gguf", "words"]) {
    await expect(act("download", source)).rejects.toMatchObject({ status: 400 });
    expect(await row(source)).toBeUndefined();
  }
});

test("EMBEDDED_MODEL wins over the page", async () => {
  const { act } = await (await world()).start({ ...WITH_SERVER, EMBEDDED_MODEL: "a/b-GGUF" });
  await expect(act("download", OTHER)).rejects.toThrow("EMBEDDED_MODEL is set");
});
