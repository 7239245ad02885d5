import type { Locator, Page } from "@playwright/test";
import { expect } from "./browser";

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const composer = (page: Page) => page.locator("#composer");
export const lastAnswer = (page: Page) => page.locator("[data-role=assistant]").last();
export const openCard = (page: Page) => page.locator("fieldset[data-card]");
export const sidebar = (page: Page) => page.getByRole("navigation");

/** Waits until the page answers to clicks, and not only to typing. */
export const whenReady = (page: Page) => expect(composer(page)).toHaveAttribute("data-ready");

/** Sends a message, and waits until its answer has begun. */
export async function start(page: Page, text: string) {
  await whenReady(page);
  const before = await page.locator("[data-role=assistant]").count();
  await composer(page).fill(text);
  await composer(page).press("Enter");
  await expect(page.locator("[data-role=assistant]")).toHaveCount(before + 1);
}

/** Sends a message, and waits until its answer has ended. */
export async function say(page: Page, text: string) {
  await start(page, text);
  await expect(lastAnswer(page)).not.toHaveAttribute("data-status", "streaming");
}

export async function openSettings(page: Page, tab: string) {
  await whenReady(page);
  await page.keyboard.press("Control+,");
  await page.getByRole("tab", { name: tab }).click();
  return page.getByRole("dialog", { name: "Settings" });
}
