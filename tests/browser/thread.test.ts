import { test } from "vitest";
import { expect, useSite } from "../support/browser";
import { button, composer, lastAnswer, say, start } from "../support/browser-chat";
import { createHold } from "../support/mock-openai";

const site = useSite();
const ASK = "What is the capital of France?";

test("Stop cancels the model's call and keeps the text so far", async () => {
  const page = await site.open();
  site.app.mock.enqueue({ text: "Paris is lovely", hold: createHold().hold });
  await start(page, ASK);
  await expect(lastAnswer(page)).toHaveText("Paris");
  await button(page, "Stop").click();
  await expect(lastAnswer(page)).toHaveAttribute("data-status", "stopped");
  await expect(lastAnswer(page)).toContainText("Paris");
  await expect.poll(() => site.app.mock.requests[0].aborted).toBe(true);
});

test("a reload and a second tab both rejoin the running answer, and a draft is kept", async () => {
  const { hold, release } = createHold();
  const page = await site.open();
  site.app.mock.enqueue({ text: "Paris is lovely", hold });
  await start(page, ASK);
  await expect(lastAnswer(page)).toHaveText("Paris");
  await composer(page).fill("And Spain?");
  await page.reload();
  const other = await site.open(page.url());
  for (const tab of [page, other]) await expect(lastAnswer(tab)).toHaveText("Paris");
  release();
  for (const tab of [page, other]) await expect(lastAnswer(tab)).toHaveText("Paris is lovely");
  await expect(composer(page)).toHaveValue("And Spain?");
});

test("an answer that a restart cut off says so without a reload, and Retry mends it", async () => {
  const page = await site.open();
  site.app.mock.enqueue({ text: "Paris is lovely", hold: createHold().hold });
  await start(page, ASK);
  await expect(lastAnswer(page)).toHaveText("Paris");
  await site.app.restart();
  await expect(lastAnswer(page).getByRole("alert")).toBeVisible();
  await button(page, "Retry").click();
  await expect(lastAnswer(page)).toContainText("A mock answer.");
});

test("regenerating and editing make versions, which can be moved between", async () => {
  const page = await site.open();
  site.app.mock.enqueue("First", "Second", "Madrid");
  await say(page, ASK);
  await button(page, "Regenerate").click();
  await expect(lastAnswer(page)).toHaveText("Second2 / 2");
  await button(page, "Previous version").click();
  await expect(lastAnswer(page)).toHaveText("First1 / 2");
  await expect(button(page, "Next version")).toBeFocused();

  await button(page, "Edit message").click();
  await page.getByRole("textbox", { name: "Edit message" }).fill("What is the capital of Spain?");
  await page.keyboard.press("Enter");
  await expect(lastAnswer(page)).toHaveText("Madrid");
  await button(page, "Previous version").click();
  await expect(page.locator("[data-role=user]")).toContainText("France");
});

test("the view follows the answer until the person scrolls up", async () => {
  const { hold, release } = createHold();
  const lines = (name) => Array.from({ length: 60 }, (_, index) => `${name} ${index}`).join("\n\n");
  const page = await site.open();
  site.app.mock.enqueue({ text: [lines("Early"), `\n\n${lines("Late")}`], hold });
  await start(page, ASK);
  const line = (text) => lastAnswer(page).getByText(text, { exact: true });
  await expect(line("Early 59")).toBeInViewport();

  await page.getByRole("region", { name: "Messages" }).hover();
  await page.mouse.wheel(0, -10_000);
  await expect(line("Early 0")).toBeInViewport();
  release();
  await expect(lastAnswer(page)).toHaveAttribute("data-status", "complete");
  await expect(line("Early 0")).toBeInViewport();
  await button(page, "Jump to the latest message").click();
  await expect(line("Late 59")).toBeInViewport();
});

test("a message that is typed and sent before the page's code has arrived is not lost", async () => {
  const { hold, release } = createHold();
  const page = await site.newPage();
  await page.route("**/_next/**/*.js", (route) => hold.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await composer(page).fill(ASK);
  await composer(page).press("Enter");
  release();
  await expect(lastAnswer(page)).toContainText("A mock answer.");
  await expect(page.locator("[data-role=user]")).toHaveText(ASK);
});

test("sending and copying work without the APIs that plain HTTP lacks", async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    delete Crypto.prototype.randomUUID;
    delete Navigator.prototype.clipboard;
  });
  await page.goto("/");
  await say(page, ASK);
  await button(page, "Copy answer").click();
  await composer(page).press("ControlOrMeta+V");
  await expect(composer(page)).toHaveValue("A mock answer.");
});
