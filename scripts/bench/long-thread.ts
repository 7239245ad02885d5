import { launchChromium } from "@/tests/support/browser-launch";
import type { BenchRow } from "./bench-row";
import { median, quantile, repeat } from "./measure";
import { WHEN_SHOWN } from "./page-probes";

/** From each key going down to the end of the frame that shows it. */
const TIME_KEYS = `window.keyTimes = [];
  addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => keyTimes.push(performance.now() - timeStamp))), true)`;

/** Opens a conversation in a browser with an empty cache, and types in it. */
export async function benchLongThread(url: string, lastWords: string): Promise<BenchRow[]> {
  const browser = await launchChromium();
  try {
    const rounds = await repeat(5, async () => {
      const page = await browser.newPage();
      await page.addInitScript(
        `window.opened = (${WHEN_SHOWN})(${JSON.stringify(lastWords)}, "[data-role=assistant]")`,
      );
      await page.goto(url);
      const opened = await page.evaluate<number>("opened");
      await page.evaluate(TIME_KEYS);
      await page
        .locator("#composer")
        .pressSequentially("How do tides work, and why are there two a day?", { delay: 60 });
      const keys = await page.evaluate<number[]>("keyTimes");
      await page.close();
      return { opened, keys };
    });
    const keys = rounds.flatMap((round) => round.keys);
    return [
      {
        measure: "Opening a thread of 2,000 messages, cold",
        value: median(rounds.map((round) => round.opened)),
        unit: "ms",
        atMost: 1000,
      },
      { measure: "A key to its frame in it, median", value: median(keys), unit: "ms" },
      { measure: "A key to its frame in it, 95th percentile", value: quantile(keys, 0.95), unit: "ms", atMost: 50 },
    ];
  } finally {
    await browser.close();
  }
}
