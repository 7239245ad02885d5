import type { Page } from "@playwright/test";
import { launchChromium } from "@/tests/support/browser-launch";
import { devMessages } from "../corpus/dev-rows";
import { needsQuestion, readMessages } from "../corpus/messages";
import { startBenchApp } from "./bench-app";
import type { BenchRow } from "./bench-row";
import { median, quantile, repeat } from "./measure";
import { timeEnter } from "./page-probes";

const CARDS = 60;
const COLD_PAGES = 5;
const TARGET_MS = 60;
/** Only the end of a message is typed key by key, to save time. */
const TYPED_KEYS = 12;

/** First messages that get a card. They are tried on a server of their own, so the one that is timed has not seen them. */
async function messagesWithCards(count: number): Promise<string[]> {
  const unclear = new Set([
    ...devMessages().flatMap(({ text, ask, history }) => (ask && history.length === 0 ? text : [])),
    // The dev rows are too few. The rest are spread over the training files.
    ...readMessages()
      .filter((row) => needsQuestion(row) && row.history.length === 0)
      .flatMap(({ message }, index) => (index % 20 === 0 ? message : [])),
  ]);
  const app = await startBenchApp();
  try {
    const found: string[] = [];
    for (const message of unclear) {
      if ((await app.turn({ message, interactive_mode: true })).requires_clarification) found.push(message);
      if (found.length === count) return found;
    }
    throw new Error(`Only ${found.length} messages got a card, and ${count} are needed.`);
  } finally {
    await app.close();
  }
}

/** Sends `text` in a new chat, and gives the time from Enter to the card's frame. */
async function timeCard(page: Page, text = ""): Promise<number> {
  await page.getByRole("link", { name: "New chat" }).click();
  const composer = page.locator("#composer[data-ready]");
  await composer.fill(text.slice(0, -TYPED_KEYS));
  await composer.pressSequentially(text.slice(-TYPED_KEYS).replaceAll("\n", " "), { delay: 40 });
  const time = await timeEnter(page, "", "[data-card], [data-role=assistant]:not([data-status=streaming])");
  if ((await page.locator("[data-card]").count()) === 0) throw new Error(`No card came for: ${text}`);
  return time;
}

/** Enter to a card on screen, for a different message each time. */
export async function enterToCard(url: string): Promise<BenchRow[]> {
  const unsent = await messagesWithCards(COLD_PAGES + CARDS);
  const browser = await launchChromium();
  async function openCold() {
    const page = await browser.newPage();
    await page.goto(url);
    // Until then the browser is still setting up its window.
    await page.waitForTimeout(2000);
    return page;
  }

  try {
    const first = await repeat(COLD_PAGES, async () => {
      const page = await openCold();
      return timeCard(page, unsent.shift()).finally(() => page.close());
    });
    const page = await openCold();
    const times = await repeat(CARDS, () => timeCard(page, unsent.shift()));
    const target = { unit: "ms", atMost: TARGET_MS };
    return [
      { measure: "Enter to a card on screen, median", value: median(times), ...target },
      { measure: "Enter to a card on screen, 95th percentile", value: quantile(times, 0.95), ...target },
      { measure: "The first card of a cold page, median", value: median(first), unit: "ms" },
    ];
  } finally {
    await browser.close();
  }
}
