import { test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";
import { button, lastAnswer, openCard, openSettings, say, whenReady } from "../support/browser-chat";
import { createHold } from "../support/mock-openai";

const site = useSite();
const RENT = "rent is out of control and landlords are getting away with murder";

async function openCivic() {
  const page = await site.open("/", { permissions: ["clipboard-read", "clipboard-write"] });
  await whenReady(page);
  await page.getByRole("radio", { name: "Civic" }).check();
  return page;
}

test("a complaint becomes a subject line and offices, which can be changed, accepted and copied", async () => {
  const page = await openCivic();
  await say(page, RENT);
  await expect(openCard(page)).toContainText("Quick question to get this right");
  await expect(button(page, "Continue")).toBeDisabled();
  await expect(page.getByRole("radio", { name: "Nationwide" })).toBeVisible();
  await say(page, "what do you mean?");
  await page.getByRole("combobox").fill("portland");
  await page.getByRole("option", { name: "Portland, OR" }).click();
  await openCard(page)
    .getByRole("radio", { name: /government/i })
    .check();
  await button(page, "Continue").click();

  const result = page.getByRole("group", { name: "Your message" });
  const subject = result.getByRole("heading", { level: 2 });
  await expect(result.getByRole("checkbox", { name: "Mayor of Portland" })).toBeChecked();
  const first = await subject.innerText();
  await button(result, "Try another").click();
  await expect(subject).not.toHaveText(first);

  await button(result, "Edit the subject line").click();
  await result.getByRole("textbox", { name: "Subject line" }).fill("Rent & rules?");
  await page.keyboard.press("Enter");
  await expect(result.getByRole("link", { name: "Open as email draft" })).toHaveAttribute(
    "href",
    /subject=Rent%20%26%20rules%3F&body=/,
  );

  await button(result, /^Place/).click();
  await result.getByRole("combobox", { name: "Place" }).fill("Tulsa");
  await page.getByRole("option", { name: "Tulsa, OK" }).click();
  await button(result, "Use this place").click();
  await result.getByRole("checkbox", { name: "Mayor of Tulsa" }).click();
  await expect(result).not.toContainText("Portland");
  await button(result, "Edit the letter").click();
  await result.getByRole("textbox", { name: "Letter" }).fill("Dear council,\n\nMy rent has doubled.");
  await button(result, "Accept").click();
  await expect(button(result, "Accepted")).toBeVisible();

  await page.reload();
  await expect(result.getByRole("checkbox", { name: "Mayor of Tulsa" })).not.toBeChecked();
  await expectAccessible(page);
  await button(result, "Copy").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain("Subject: Rent & rules?\n\nDear council,\n\nMy rent has doubled.");
  expect(copied).not.toContain("Mayor");
});

test("a saved home answers the question of where, and a place abroad can still be picked", async () => {
  const page = await openCivic();
  const settings = await openSettings(page, "Civic");
  await settings.getByRole("combobox", { name: "Home place" }).fill("SF");
  await settings.getByRole("option", { name: "San Francisco, CA" }).first().click();
  await button(settings, "Close").click();
  await say(page, "the potholes on my street never get fixed");
  await expect(lastAnswer(page)).toContainText("Mayor of San Francisco");

  await button(page, /^Place/).click();
  await page.getByRole("combobox", { name: "Place" }).fill("Leeds");
  await page
    .getByRole("option", { name: /^Leeds, .*(England|United Kingdom|UK)/ })
    .first()
    .click();
  await button(page, "Use this place").click();
  await expect(page.getByRole("checkbox", { name: /Leeds/ }).first()).toBeVisible();
});

test("the result is there while the model is still writing, and then takes the model's line", async () => {
  const { hold, release } = createHold();
  const line = "Potholes in Tulsa never get fixed";
  const text = JSON.stringify({ subject_line: line, core_issue: "", topics: [], url_slug: "", voice_sample: "" });
  site.app.mock.enqueueObjectReply({ text, hold });
  const page = await openCivic();
  await say(page, "The potholes on my street in Tulsa never get fixed by the city.");
  const result = page.getByRole("group", { name: "Your message" });
  await expect(result.getByRole("status")).toHaveText("The model is wording it");
  await expect(result.getByRole("heading", { level: 2 })).not.toHaveText(line);
  release();
  await expect(result.getByRole("heading", { level: 2 })).toHaveText(line);
});
