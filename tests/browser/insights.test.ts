import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";

const site = useSite();
const tile = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
/** What was learned is the one part that the page fetches for itself. */
const scriptsRan = (page: Page) => page.getByRole("table", { name: "Favourite options" }).waitFor();

async function askAndReply(reply: object) {
  const { conversation_id, clarification } = await site.app.api.chat({ message: "Mercury" });
  await site.app.api.chat({ conversation_id, clarification_id: clarification.id, ...reply });
}

test("the page starts empty, then shows each rate with its counts, and marks an unhealthy one", async () => {
  const page = await site.open("/insights");
  await expect(page.getByText("No requests to show")).toBeVisible();
  await expectAccessible(page);

  await site.app.api.chat({ message: "What is the capital of France?" });
  for (const reply of [{ message: "the second one" }, { message: "the second one" }, { skip: true }])
    await askAndReply(reply);
  await page.reload();
  await expect(tile(page, "Asked")).toContainText("75%3 of 4 requests");
  await expect(tile(page, "Skipped")).toContainText("Outside the healthy range: under 30%");
  await expect(page.getByRole("img", { name: /^Asked over time: .*75%/ })).toBeVisible();
  const kinds = page.getByRole("table", { name: "Figures by kind" });
  await expect(
    kinds.getByRole("row", { name: /Several meanings.*Outside the healthy range 33.3% 1 of 3/ }),
  ).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Export CSV" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain("total,all,clarification_rate,0.75,3,4");

  await scriptsRan(page);
  await page.getByRole("radio", { name: "Civic", exact: true }).check();
  await expect(page.getByText("No requests to show")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Civic", exact: true })).toBeChecked();
});

test("an experiment is started and stopped from the page", async () => {
  const page = await site.open("/insights");
  await scriptsRan(page);
  await page.getByRole("button", { name: "Start an experiment" }).click();
  await expect(tile(page, "Difference")).toContainText("Not enough data");
  await page.getByRole("button", { name: "Stop the experiment" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Stop", exact: true }).click();
  await expect(page.getByText(/^Ran from .*, assigned by conversation/)).toBeVisible();
});

test.each(["light", "dark"] as const)("in the %s theme it fits 360 px and passes axe", async (colorScheme) => {
  const page = await site.open("/insights", { colorScheme, viewport: { width: 360, height: 740 } });
  await scriptsRan(page);
  await page.getByText("Show the charts as a table").click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
});

test("what was learned is shown, and a reset forgets it", async () => {
  const page = await site.open("/insights");
  await expect(page.getByRole("row", { name: /Which Mercury do you mean\?.*Preselected 2/ })).toBeVisible();
  await page.getByRole("button", { name: "Reset learning" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset", exact: true }).click();
  await expect(page.getByText("Nothing has been learned yet.")).toBeVisible();
});
