import AxeBuilder from "@axe-core/playwright";
import { expect as playwrightExpect, type Browser, type BrowserContextOptions, type Page } from "@playwright/test";
import { afterAll, afterEach, beforeAll } from "vitest";
import { launchChromium } from "./browser-launch";
import { startApp } from "./start-app";

const PATIENCE_MS = 20_000;

/** Its checks on a locator wait until they hold. */
export const expect = playwrightExpect.configure({ timeout: PATIENCE_MS });

/**
 * Starts the built app and Chromium for one test file. Every test also fails if its page throws, breaks the content
 * security policy or asks another host for anything.
 */
export function useSite(options?: Parameters<typeof startApp>[0]) {
  let browser: Browser;
  let faults: string[] = [];

  const site = {
    app: undefined as Awaited<ReturnType<typeof startApp>>,

    /** A tab of a browser profile of its own, not yet at any address. */
    async newPage(contextOptions: BrowserContextOptions = {}) {
      const context = await browser.newContext({ baseURL: site.app.url, ...contextOptions });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (thrown) => faults.push(`The page threw ${thrown.error().stack || thrown.error()}`));
      context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
      context.on(
        "request",
        (request) => request.url().startsWith(site.app.url) || faults.push(`Asked for ${request.url()}`),
      );
      return context.newPage();
    },

    async open(path = "/", contextOptions?: BrowserContextOptions) {
      const page = await site.newPage(contextOptions);
      await page.goto(path);
      return page;
    },
  };

  beforeAll(async () => {
    [site.app, browser] = await Promise.all([startApp(options), launchChromium()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    site.app.mock.reset();
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site.app?.close()]));

  return site;
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
  ).toEqual([]);
}
