import type { Page } from "@playwright/test";

// These run in the page, so that the time is the page's own and has no round trip to the driver in it.

/** A function of a text and a selector. It gives the time of the first frame in which the last match holds the text. */
export const WHEN_SHOWN = `(text, selector) => new Promise((resolve) => {
  const look = () => {
    const all = document.querySelectorAll(selector);
    if (all[all.length - 1]?.textContent.includes(text)) resolve(performance.now());
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})`;

/** Presses Enter, and gives the time until the last match of `selector` holds `text`. */
export async function timeEnter(page: Page, text: string, selector: string): Promise<number> {
  await page.evaluate(`addEventListener("keydown", (event) => (window.entered = event.timeStamp), { capture: true, once: true });
    void (window.shown = (${WHEN_SHOWN})(${JSON.stringify(text)}, ${JSON.stringify(selector)}))`);
  await page.keyboard.press("Enter");
  return page.evaluate<number>("shown.then((time) => time - entered)");
}
