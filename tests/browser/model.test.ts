import { afterAll, test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";
import { button, lastAnswer, say } from "../support/browser-chat";
import { startMockHub } from "../support/mock-hub";

const KEY = "a-key-for-the-mock";
// Which is the default depends on the computer's memory.
const MODELS = [
  "ggml-org/SmolLM3-3B-GGUF/SmolLM3-Q4_K_M.gguf",
  "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF/smollm2-1.7b-instruct-q4_k_m.gguf",
];

const hub = await startMockHub(Object.fromEntries(MODELS.map((name) => [name, Buffer.alloc(2 * 1024 * 1024)])));
hub.fail("hang");
afterAll(() => hub.close());

const site = useSite({
  env: { OPENAI_BASE_URL: undefined, HF_ENDPOINT: hub.url },
  mock: { apiKey: KEY, models: ["large", "small"] },
});

test("questions work while the model downloads, and a server can be connected and a model picked", async () => {
  const page = await site.open();
  await expect(page.getByRole("progressbar", { name: "Downloading the model" })).toBeVisible();
  await say(page, "Mercury");
  await button(page, "The planet").click();
  await expect(page.getByText(/^Waiting for the model/)).toBeVisible();
  await button(page, "Stop").click();

  await button(page, "Use a stronger one").click();
  const settings = page.getByRole("dialog");
  await settings.getByLabel("Server URL").fill(site.app.mock.url);
  await button(settings, "Test").click();
  await expect(settings.getByRole("alert")).toContainText("key");
  await expectAccessible(page);
  await settings.getByLabel("API key").fill(KEY);
  await button(settings, "Test").click();
  await expect(settings).toContainText("offers 2 models");
  await button(settings, "Connect").click();
  await expect(settings).toContainText("Connected.");
  await expectAccessible(page);
  await button(settings, "Close").click();

  await expect(page.getByRole("main")).toContainText("has several models");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Model: Choose a model").click();
  const saved = page.waitForResponse("**/api/preferences");
  await expect(page.getByRole("option")).toHaveCount(3);
  await expectAccessible(page);
  await page.keyboard.type("small");
  await page.keyboard.press("Enter");
  await saved;
  // There was no default, so the admin's choice is now everyone's.
  await expect.poll(async () => (await site.app.api.get("/api/connections")).body.default_model).toMatch(/\/small$/);
  await button(page, "Regenerate").click();
  await expect(lastAnswer(page)).toContainText("A mock answer.");
  expect(site.app.mock.requests.at(-1).body.model).toBe("small");
});
