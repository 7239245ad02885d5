import { test } from "vitest";
import { expect, useSite } from "../support/browser";
import { button, composer, lastAnswer, openCard, openSettings, say, whenReady } from "../support/browser-chat";

const site = useSite();
const lastPrompt = () => JSON.stringify(site.app.mock.requests.at(-1).body.messages);

test('"42" gets a question, "what do you mean?" an explanation, and a choice the answer', async () => {
  const page = await site.open();
  await say(page, "42");
  await expect(button(openCard(page), /Hitchhiker/)).toBeVisible();

  await say(page, "what do you mean?");
  await expect(lastAnswer(page)).toContainText("Your options are:");
  await expect(button(page, /Hitchhiker/)).toHaveCount(1);
  expect(site.app.mock.requests).toEqual([]);

  site.app.mock.enqueue("It is **the answer** to everything.");
  await button(lastAnswer(page), /Hitchhiker/).click();
  await expect(lastAnswer(page).locator("strong")).toHaveText("the answer");
  await expect(page.getByRole("group", { name: "Closed question" })).toContainText("Hitchhiker");
  await expect(composer(page)).toBeFocused();
  expect(lastPrompt()).toMatch(/42.*Hitchhiker/);
});

test("an open question outlives a restart and a reload, and a second tab sees it close", async () => {
  const page = await site.open();
  await say(page, "Mercury");
  await site.app.restart();
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(openCard(other)).toBeVisible();

  await say(page, "the planet");
  await expect(lastAnswer(other)).toContainText("A mock answer.");
  await expect(openCard(other)).toHaveCount(0);
});

test("a third request for an explanation offers the way out, which works", async () => {
  const page = await site.open();
  await say(page, "Mercury");
  for (let asked = 1; asked <= 3; asked++) {
    await button(page, "What do you mean?").click();
    await expect(page.locator("[data-role=assistant][data-status=complete]")).toHaveCount(asked + 1);
  }
  await button(page, /^Show (both|all)$/).click();
  await expect(lastAnswer(page)).toContainText("A mock answer.");
  expect(lastPrompt()).toMatch(/planet.*element/i);
});

test("a skip states its guess, and both the guess and the card can be changed", async () => {
  const page = await site.open();
  await say(page, "Mercury");
  await button(page, "Skip — use your best guess").click();
  await expect(lastAnswer(page)).toContainText(/Assuming.*planet/i);

  await button(page, /element.* instead/i).click();
  await expect(lastAnswer(page)).toContainText(/Assuming.*element/i);
  await expect(lastAnswer(page)).toContainText("2 / 2");

  await button(page, "Answer now").click();
  await button(page.getByRole("group", { name: "Closed question" }), /god/i).click();
  await expect(page.locator("[data-role=user]").last()).toContainText(/god.*2 \/ 2/i);
});

test("a place is picked by keyboard, remembered, never asked again, and can be forgotten", async () => {
  const page = await site.open();
  await say(page, "What is the minimum wage?");
  await page.getByRole("combobox").fill("Winnipeg");
  await expect(page.getByRole("option").first()).toContainText("Winnipeg");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("combobox")).toHaveValue(/^Winnipeg, /);
  await button(page, "Continue").press("Enter");
  await button(page, "Remember this").click();
  await expect(lastAnswer(page)).toContainText("Remembered: Winnipeg");

  await page.goto("/");
  await whenReady(page);
  await say(page, "What is the minimum wage?");
  await expect(lastAnswer(page)).toContainText("A mock answer.");

  const settings = await openSettings(page, "Memory");
  await button(settings, /^Forget Winnipeg/).click();
  await expect(settings).toContainText("Nothing yet");
});

test('with no question open, "what do you mean?" goes to the model', async () => {
  const page = await site.open();
  await say(page, "What is the capital of France?");
  site.app.mock.enqueue("I mean the seat of government.");
  await say(page, "what do you mean?");
  await expect(lastAnswer(page)).toContainText("I mean the seat of government.");
});
