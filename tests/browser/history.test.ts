import { test } from "vitest";
import { expect, useSite } from "../support/browser";
import { button, composer, lastAnswer, say, sidebar, whenReady } from "../support/browser-chat";
import { askbackExport, conversation, message } from "../transfer/samples";

const site = useSite();

async function choose(page, item) {
  await button(page, "Chat options").click();
  await page.getByRole("menuitem", { name: item }).click();
}

test("a chat is renamed, pinned, moved, deleted and brought back", async () => {
  const page = await site.open();
  await say(page, "What is the capital of France?");
  await choose(page, "Rename");
  await page.getByLabel("Name", { exact: true }).fill("Geography");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Geography · Askback");
  await expect(button(page, "Chat options")).toBeFocused();
  await page.reload();
  await expect(lastAnswer(page)).toBeVisible();
  await expect(page).toHaveTitle("Geography · Askback");

  await choose(page, "Pin");
  await expect(sidebar(page).locator("section", { hasText: "Pinned" })).toContainText("Geography");
  await choose(page, "Move to workspace");
  await page.getByLabel("Name of the new workspace").fill("School");
  await button(page, "Move").click();
  await expect(page.getByRole("main").getByRole("link", { name: "School" })).toBeVisible();

  await choose(page, "Delete");
  await expect(sidebar(page)).not.toContainText("Geography");
  await button(page, "Undo").click();
  await expect(lastAnswer(page)).toContainText("A mock answer.");
});

test("the keyboard starts a chat, searches and works a menu, and Back and Forward follow", async () => {
  const page = await site.open();
  site.app.mock.enqueue("Try crème brûlée.");
  await say(page, "Name a famous French dessert");
  await page.keyboard.press("Control+Shift+O");
  await expect(page).toHaveURL("/");
  await expect(composer(page)).toBeFocused();

  await page.keyboard.press("Control+K");
  await page.keyboard.type("CREME bru");
  await expect(sidebar(page).getByRole("link", { name: "crème brûlée" })).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(lastAnswer(page)).toContainText("crème brûlée");

  await page.reload();
  await whenReady(page);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "What can I help with?" })).toBeVisible();
  await page.goForward();
  await expect(lastAnswer(page)).toContainText("crème brûlée");

  await button(page, "Chat options").press("Enter");
  await expect(page.getByRole("menu")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("menuitem", { name: "Rename" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Chat options")).toBeFocused();
});

test("the sidebar brings in older chats as it is scrolled", async () => {
  const page = await site.newPage();
  for (let number = 0; number < 60; number++)
    await page.request.post("/api/chat", { data: { message: `Count up to ${number} in Welsh` } });
  await page.goto("/");
  const chat = (number) => sidebar(page).getByRole("link", { name: `Count up to ${number} in Welsh` });
  await chat(59).hover();
  await expect(chat(0)).toHaveCount(0);
  await page.mouse.wheel(0, 10_000);
  await expect(chat(0)).toHaveCount(1);
});

test.each([
  ["/c/unknown", "This chat is not here"],
  ["/w/unknown", "This workspace is not here"],
  ["/n/unknown", "This note is not here"],
  ["/unknown", "There is no page here"],
])("%s says: %s", async (path, heading) => {
  await expect((await site.open(path)).getByRole("heading", { name: heading })).toBeVisible();
});

test("a search hit opens at its match, far up on another branch", async () => {
  const page = await site.newPage();
  const long = Array.from({ length: 700 }, (_, index) =>
    message(`m${index}`, index ? `m${index - 1}` : null, {
      content: index === 31 ? `${"A line.\n\n".repeat(60)}The quokka smiles.` : `Line ${index}`,
    }),
  );
  const forked = conversation("forked", [...long, message("other", "m0")]);
  await page.request.post("/api/import", { data: askbackExport({ conversations: [forked] }) });
  await page.goto("/");
  await whenReady(page);
  await page.keyboard.press("Control+K");
  await page.keyboard.type("quokka");
  await sidebar(page).getByRole("link", { name: "quokka" }).click();
  await expect(page.getByRole("main").getByText("The quokka smiles.", { exact: true })).toBeInViewport();
  expect(await page.evaluate(() => [...CSS.highlights.get("match")].map(String))).toEqual(["quokka"]);
  expect(await page.getByRole("article").count()).toBeLessThan(100);
  await button(page, "Jump to the latest message").click();
  await expect(page.getByText("Line 699")).toBeInViewport();
});
