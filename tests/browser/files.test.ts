import { readFile } from "node:fs/promises";
import { test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";
import { button, lastAnswer, openSettings, say, sidebar, whenReady } from "../support/browser-chat";

const site = useSite();
const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

async function choose(page, trigger, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), trigger.click()]);
  await chooser.setFiles(files);
}

async function download(page, trigger) {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await file.path());
}

test('"summarise this" with a file asks nothing, and the model sees the file and the image', async () => {
  const page = await site.open();
  await whenReady(page);
  await choose(page, button(page, "Attach files"), [
    { name: "minutes & notes.txt", mimeType: "text/plain", buffer: Buffer.from("The café budget doubled.") },
    { name: "chart.png", mimeType: "image/png", buffer: PIXEL },
  ]);
  await expect(button(page, "Send")).toBeEnabled();
  await say(page, "summarise this");
  await expect(lastAnswer(page)).toContainText("A mock answer.");
  expect(JSON.stringify(site.app.mock.requests.at(-1).body)).toMatch(/café budget.*data:image\/png/);

  await page.reload();
  const files = page.getByRole("list", { name: "Attachments" });
  await expect(files.locator("img")).toHaveJSProperty("naturalWidth", 1);
  await expectAccessible(page);
  expect(String(await download(page, files.getByRole("link", { name: /^minutes & notes\.txt/ })))).toBe(
    "The café budget doubled.",
  );
});

test("a chat is exported as Markdown, and everything as a file that can be imported", async () => {
  const page = await site.open();
  await say(page, "What is the capital of Peru?");
  await button(page, "Chat options").click();
  expect(String(await download(page, page.getByRole("menuitem", { name: "Export as Markdown" })))).toContain(
    "A mock answer.",
  );

  const settings = await openSettings(page, "Your data");
  const everything = await download(page, settings.getByRole("link", { name: "Export everything" }));
  const upload = (buffer) =>
    choose(page, button(settings, "Import a file"), { name: "export.json", mimeType: "application/json", buffer });
  await upload(everything);
  await expect(settings).toContainText(/Imported 0 chats. Skipped \d/);
  await upload(everything.subarray(0, 100));
  await expect(settings.getByRole("alert")).toBeVisible();

  const message = {
    id: "m",
    author: { role: "user" },
    create_time: 1.7e9,
    content: { content_type: "text", parts: ["Hi"] },
  };
  const mapping = { m: { id: "m", parent: null, children: [], message } };
  await upload(
    Buffer.from(JSON.stringify([{ id: "c", title: "From elsewhere", create_time: 1.7e9, current_node: "m", mapping }])),
  );
  await expect(settings).toContainText("Imported 1 chat.");
  await button(settings, "Close").click();
  await expect(sidebar(page).getByRole("link", { name: "From elsewhere" })).toBeVisible();
});
