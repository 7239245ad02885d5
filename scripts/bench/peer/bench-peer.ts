import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "@/tests/support/browser-launch";
import { startMockOpenAi } from "@/tests/support/mock-openai";
import { tempFolder } from "@/tests/support/test-database";
import type { BenchRow } from "../bench-row";
import { median, repeat, rssMiB } from "../measure";
import { askback } from "./askback";
import { barePageTimes } from "./bare-page";
import { completionBody, FIRST_TOKEN, type Contender } from "./contender";
import { firstTokenTimes, LAST_TOKEN } from "./first-token";
import { openWebUi } from "./open-webui";
import { pageTimes } from "./page-times";

const IDLE_MS = 5000;
/** A first token at once, and then 50 more, 20 ms apart. */
const REPLY = { text: [FIRST_TOKEN, ...Array<string>(49).fill(" word"), ` ${LAST_TOKEN}`], delayMs: 20 };

const MEASURES = [
  { key: "alone", name: "Added to the first token, one stream", unit: "ms", ratio: 0.6 },
  { key: "crowded", name: "Added to the first token, 200 streams", unit: "ms", ratio: 0.15 },
  { key: "enter", name: "Enter to the first token on screen", unit: "ms", ratio: 0.1 },
  { key: "usable", name: "Navigation to a usable composer, cold", unit: "ms", ratio: 0.15 },
  { key: "scriptKb", name: "JavaScript on a cold load, gzipped", unit: "kB", ratio: 0.09 },
  { key: "startMs", name: "Start to healthy", unit: "ms", ratio: 0.12 },
  { key: "rss", name: "Idle RSS", unit: "MiB", ratio: 0.7 },
] as const;

async function measure(contender: Contender, modelUrl: string, bare: { alone: number; crowded: number }) {
  const dataDir = tempFolder();
  const start = () => contender.start(modelUrl, dataDir);
  // The first start makes the database and fills caches, so it does not count.
  const starts = await repeat(4, async () => {
    const running = await start();
    await running.stop();
    return running.startMs;
  });

  const running = await start();
  try {
    await sleep(IDLE_MS);
    const rss = rssMiB(running.pid);
    const { alone, crowded, errors } = await firstTokenTimes((message) => running.call(message));
    const browser = await launchChromium();
    const page = await pageTimes(browser, contender, running).finally(() => browser.close());
    return {
      ...page,
      rss,
      errors,
      startMs: median(starts.slice(1)),
      alone: alone - bare.alone,
      crowded: crowded - bare.crowded,
    };
  } finally {
    await running.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Askback beside the bare mock and, given the path of its command, Open WebUI. One app runs at a time. */
export async function benchPeer(openWebUiBinary: string | undefined): Promise<BenchRow[]> {
  const mock = await startMockOpenAi({ defaultReply: REPLY, record: false });
  try {
    const bare = await firstTokenTimes((message) => ({
      url: `${mock.url}/chat/completions`,
      body: completionBody(message),
    }));
    const browser = await launchChromium();
    const barePage = await barePageTimes(browser).finally(() => browser.close());
    const ours = await measure(askback, mock.url, bare);
    const peer = openWebUiBinary ? await measure(openWebUi(openWebUiBinary), mock.url, bare) : undefined;
    return [
      { measure: "The bare mock's first token, one stream", value: bare.alone, unit: "ms" },
      { measure: "The bare mock's first token, 200 streams", value: bare.crowded, unit: "ms" },
      { measure: "A bare page, Enter to its text on screen", value: barePage.enter, unit: "ms" },
      { measure: "A bare page, navigation to its field", value: barePage.usable, unit: "ms" },
      ...MEASURES.flatMap(({ key, name, unit, ratio }): BenchRow[] => [
        { measure: name, value: ours[key], unit },
        ...(peer
          ? [
              { measure: "  Open WebUI", value: peer[key], unit },
              { measure: "  Ours ÷ Open WebUI", value: ours[key] / peer[key], unit: "", atMost: ratio },
            ]
          : []),
      ]),
      { measure: "Streams that failed", value: ours.errors, unit: "", atMost: 0 },
      ...(peer ? [{ measure: "  Open WebUI", value: peer.errors, unit: "" }] : []),
    ];
  } finally {
    await mock.close();
  }
}
