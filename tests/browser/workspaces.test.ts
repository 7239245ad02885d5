import { afterEach, test } from "vitest";
import { expect, useSite } from "../support/browser";
import { button, composer, lastAnswer, say, sidebar, whenReady } from "../support/browser-chat";

const site = useSite();

async function call(method, path, body?) {
  const headers = body && { "content-type": "application/json" };
  return (await fetch(site.app.url + path, { method, headers, body: JSON.stringify(body) })).json();
}

afterEach(async () => {
  for (const { id } of (await call("GET", "/api/workspaces")).workspaces) await call("DELETE", `/api/workspaces/${id}`);
});

async function reply(page, text) {
  await composer(page).fill(text);
  await composer(page).press("Enter");
}

test('"show my notes" asks, explains without opening anything, and opens a workspace on "yes"', async () => {
  const page = await site.open();
  await say(page, "show my notes");
  await expect(lastAnswer(page)).toContainText("Would you like to open a workspace to see your notes?");
  await say(page, "what do you mean?");
  await expect(lastAnswer(page)).toContainText("I'm asking: Would you like to open a workspace");
  await expect(page).toHaveURL(/\/c\//);

  await reply(page, "yes");
  await expect(button(page, "New note")).toBeVisible();
  const { workspaces } = await call("GET", "/api/workspaces");
  await expect(page).toHaveURL(`/w/${workspaces[0].id}`);

  await page.getByRole("link", { name: "Back to chat" }).click();
  await expect(lastAnswer(page).getByRole("link", { name: /^Open/ })).toBeVisible();
  await expect(page).toHaveURL(/\/c\//);
});

test('"open quick links" asks which, tells the difference, and opens the note for "E"', async () => {
  const { id } = await call("POST", "/api/workspaces", { name: "Work" });
  await call("POST", `/api/workspaces/${id}/notes`, { title: "Quick Links D", body: "Design boards" });
  await call("POST", `/api/workspaces/${id}/notes`, { title: "Quick Links E", body: "Engineering dashboards" });
  const page = await site.open(`/w/${id}/new`);
  await say(page, "open quick links");
  await expect(lastAnswer(page)).toContainText("Which one — Quick Links D or E?");
  await say(page, "what's the difference?");
  await expect(lastAnswer(page)).toContainText(/Design boards.*Engineering dashboards.*Which one/);

  await reply(page, "E");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Quick Links E");
  await expect(page.getByRole("main")).toContainText("Engineering dashboards");
});

test("a message renames its chat, and deletes it only after a yes, which can be undone after a reload", async () => {
  const page = await site.open();
  await say(page, "rename this chat to Tax plans");
  const row = sidebar(page).getByRole("link", { name: "Tax plans" });
  await expect(row).toBeVisible();
  await say(page, "delete this chat");
  await button(page, "Yes").click();
  await expect(row).toHaveCount(0);
  await expect(page).toHaveURL("/");
  await page.reload();
  await button(page, "Undo").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tax plans");
  await expect(page.getByRole("main")).toContainText("This conversation has been restored.");
});

test("a note in two tabs loses neither's text, and one whose save failed is saved by the next page", async () => {
  const workspace = await call("POST", "/api/workspaces", { name: "Shared" });
  const { id } = await call("POST", `/api/workspaces/${workspace.id}/notes`, { title: "List" });
  const first = await site.open(`/n/${id}`);
  const second = await first.context().newPage();
  await second.goto(`/n/${id}`);
  const note = (page) => page.getByRole("textbox", { name: "Note" });
  await expect(note(second)).toBeVisible();
  await note(first).fill("Milk");
  await expect(first.getByText("Saved", { exact: true })).toBeVisible();
  await note(second).fill("Eggs");
  await expect(second.getByRole("group", { name: "The other version" })).toContainText("Milk");

  await second.route("**/api/notes/*", (route) => route.abort());
  await button(second, "Keep both").click();
  await expect(second.getByText("Your text is kept in this browser")).toBeVisible();
  await second.close();
  await first.goto("/");
  await expect.poll(async () => (await site.app.api.get(`/api/notes/${id}`)).body.body).toBe("Eggs\n\nMilk");
});

test("a note is written, answers a question in advance, and is deleted with its workspace", async () => {
  const page = await site.open();
  await whenReady(page);
  await button(page, "New workspace").click();
  await page.getByLabel("Name", { exact: true }).fill("Home");
  await page.keyboard.press("Enter");
  await button(page, "New note").click();
  await page.getByLabel("Name", { exact: true }).fill("About me");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Note" }).fill("I live in Manitoba");
  await page.getByRole("main").getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: "About me" })).toContainText("I live in Manitoba");

  await page.getByRole("link", { name: "New chat here" }).click();
  await say(page, "What is the minimum wage?");
  await expect(page.getByRole("group", { name: "Assumption" })).toContainText("Manitoba");
  await button(page, "Save as note").click();
  await button(page, "Save").click();
  await button(page, "Open").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A mock answer");

  await sidebar(page).getByRole("link", { name: "Home" }).click();
  await button(page, "Delete workspace").click();
  await button(page, "Delete").click();
  await expect(sidebar(page).getByRole("link", { name: "Home" })).toHaveCount(0);
  await expect(sidebar(page).getByRole("link", { name: "minimum wage" })).toBeVisible();
});
