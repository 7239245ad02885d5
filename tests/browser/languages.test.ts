import { test } from "vitest";
import german from "@/lib/client/text/locales/de.json";
import japanese from "@/lib/client/text/locales/ja.json";
import { expect, useSite } from "../support/browser";
import { button, lastAnswer, openCard, say, whenReady } from "../support/browser-chat";

const site = useSite();

test("the screen follows the browser's language, and is sent no other", async () => {
  const page = await site.newPage({ locale: "de-AT" });
  const received: Promise<string>[] = [];
  page.on("response", (response) => /\/(_next|text)\/|\/$/.test(response.url()) && received.push(response.text()));
  await page.goto("/");
  await whenReady(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.getByRole("button", { name: german["welcome.chat.detail.prompt"] }).click();
  await expect(openCard(page)).toHaveAttribute("lang", "de");

  site.app.mock.enqueue({ fault: 401 });
  await button(openCard(page), /^Überspringen/).click();
  await expect(lastAnswer(page).getByRole("alert")).toContainText(/Der Modellserver unter .+ API-Schlüssel/);
  await button(page, "Einstellungen").click();
  await expect(page.getByRole("tab", { name: "Allgemein" })).toBeVisible();

  const all = (await Promise.all(received)).join();
  expect(all).toContain(german["composer.ask"]);
  for (const other of ["Ask anything", "Keyboard shortcuts", japanese["composer.ask"]])
    expect(all).not.toContain(other);
});

test("a language chosen in Settings outranks the browser's, from the first paint on", async () => {
  const page = await site.open("/", { locale: "de" });
  await say(page, "What is the capital of France?");
  await page.waitForURL("/c/*");
  await button(page, "Einstellungen").click();
  await page.getByLabel("Sprache", { exact: true }).selectOption("ja");
  await expect(button(page, japanese["answer.copy"])).toBeVisible();

  await page.route("**/_next/**/*.js", (route) => route.abort());
  await page.goto("/insights");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.getByText(japanese["insights.about"])).toBeVisible();
});
