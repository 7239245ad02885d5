import type { Page } from "@playwright/test";
import { launchChromium } from "@/tests/support/browser-launch";
import { devMessages } from "../corpus/dev-rows";
import type { BenchRow } from "./bench-row";
import { median, quantile } from "./measure";
import { WHEN_SHOWN } from "./page-probes";

const CARDS = 60;
const COLD_PAGES = 7;
const TARGET_MS = 60;
/** Only the end of a message is typed key by key, to save time. */
const TYPED_KEYS = 12;

/** Sends `text` in a new chat. It gives the time from Enter to the card's frame, or nothing if no card came. */
async function timeCard(page: Page, text: string): Promise<number | undefined> {
  await page.getByRole("link", { name: "New chat" }).click();
  const composer = page.locator("#composer[data-ready]");
  await composer.fill(text.slice(0, -TYPED_KEYS));
  await composer.pressSequentially(text.slice(-TYPED_KEYS), { delay: 40 });
  await page.evaluate(`addEventListener("keydown", (event) => (window.entered = event.timeStamp), { capture: true, once: true });
    void (window.shown = (${WHEN_SHOWN})("", "[data-card], [data-role=assistant]:not([data-status=streaming])"))`);
  await page.keyboard.press("Enter");
  const time = await page.evaluate<number>("shown.then((time) => time - entered)");
  return (await page.locator("[data-card]").count()) > 0 ? time : undefined;
}

/** Enter to a card on screen. The messages are the unclear first messages of `training/dev`, and none is sent twice. */
export async function enterToCard(url: string): Promise<BenchRow[]> {
  const unsent = devMessages().flatMap(({ text, ask, history }) => (ask && history.length === 0 ? text : []));
  async function nextCard(open: () => Page | Promise<Page>): Promise<number> {
    for (let text = unsent.shift(); text; text = unsent.shift()) {
      const time = await timeCard(await open(), text);
      if (time !== undefined) return time;
    }
    throw new Error("Too few messages got a card.");
  }

  const browser = await launchChromium();
  try {
    let page = await browser.newPage();
    async function openCold() {
      await page.close();
      page = await browser.newPage();
      await page.goto(url);
      // Until then the browser is still setting up its window.
      await page.waitForTimeout(1000);
      return page;
    }
    const [first, later]: [number[], number[]] = [[], []];
    while (first.length < COLD_PAGES) first.push(await nextCard(openCold));
    while (later.length < CARDS) later.push(await nextCard(() => page));
    return [
      { measure: "Enter to a card on screen, median", value: median(later), unit: "ms", atMost: TARGET_MS },
      {
        measure: "Enter to a card on screen, 95th percentile",
        value: quantile(later, 0.95),
        unit: "ms",
        atMost: TARGET_MS,
      },
      { measure: "The same for a cold page's first card, median", value: median(first), unit: "ms" },
    ];
  } finally {
    await browser.close();
  }
}
