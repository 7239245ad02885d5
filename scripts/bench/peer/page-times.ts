import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { ordinaryRequest } from "../bench-app";
import { median, repeat } from "../measure";
import { timeEnter, WHEN_SHOWN } from "../page-probes";
import { FIRST_TOKEN, type Contender, type Running } from "./contender";

const ROUNDS = 7;

type Selectors = Pick<Contender, "composer" | "answers">;
type Site = Pick<Running, "url" | "prepare">;

/** One visit with an empty cache: load the page, type a request, and press Enter. */
async function visit(browser: Browser, { composer, answers }: Selectors, running: Site, round: number) {
  const context = await browser.newContext();
  try {
    await running.prepare(context);
    await context.addInitScript(`window.usable = (${WHEN_SHOWN})("", ${JSON.stringify(composer)})`);
    const page = await context.newPage();
    const scripts: (() => Promise<Buffer>)[] = [];
    page.on(
      "response",
      (response) => response.headers()["content-type"]?.includes("javascript") && scripts.push(() => response.body()),
    );

    await page.goto(running.url);
    const usable = await page.evaluate<number>("usable");
    // Scripts that are fetched just after the page is usable count too.
    await page.waitForTimeout(2000);
    const bodies = await Promise.all(scripts.map((read) => read()));

    await page.locator(composer).pressSequentially(ordinaryRequest(round), { delay: 40 });
    const enter = await timeEnter(page, FIRST_TOKEN, answers);
    await page.waitForTimeout(1500);
    return { usable, enter, scriptBytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) };
  } finally {
    await context.close();
  }
}

export async function pageTimes(browser: Browser, contender: Selectors, running: Site) {
  const visits = await repeat(ROUNDS, (round) => visit(browser, contender, running, round));
  const typical = (key: keyof (typeof visits)[number]) => median(visits.map((each) => each[key]));
  return { usable: typical("usable"), enter: typical("enter"), scriptKb: typical("scriptBytes") / 1000 };
}
