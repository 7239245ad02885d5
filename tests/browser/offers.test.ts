import { test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";
import { button, composer, lastAnswer, openCard, say } from "../support/browser-chat";
import { lastPrompt } from "../support/use-app";

// No score reaches this threshold, so whatever would have been asked is offered.
const site = useSite({ env: { CLARIFICATION_AMBIGUITY_THRESHOLD: "1" } });

test("on a phone's screen an offer outlives a reload, is taken by keyboard, and shows in Insights", async () => {
  const page = await site.open("/", { viewport: { width: 360, height: 740 } });
  await say(page, "What is the minimum wage?");
  await expect(page).toHaveURL(/\/c\//);
  await page.reload();
  await expect(lastAnswer(page)).toContainText("A mock answer.");
  await expect(openCard(page)).toHaveCount(0);

  await button(page, "Choose a place").press("Enter");
  await expect(page.getByRole("combobox")).toBeFocused();
  await page.keyboard.type("Seattle");
  await expect(page.getByRole("option").first()).toContainText("Seattle");
  await expectAccessible(page);
  expect(await page.getByRole("region", { name: "Messages" }).evaluate((view) => view.scrollWidth)).toBeLessThanOrEqual(
    360,
  );

  site.app.mock.enqueue("In Seattle it is higher.");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(lastAnswer(page)).toContainText("In Seattle it is higher.");
  await expect(lastAnswer(page).getByRole("figure")).toContainText("Seattle, ");
  await expect(lastAnswer(page)).toContainText("2 / 2");
  await expect(composer(page)).toBeFocused();
  expect(lastPrompt(site.app)).toMatch(/minimum wage.*Seattle, /s);

  await page.goto("/insights");
  await expect(page.getByRole("group", { name: "Tapped" })).toContainText("1 of 1 offer");
});
