import { createHash } from "node:crypto";
import { createInsights } from "@/lib/insights/create-insights";
import type { Entry } from "@/lib/insights/events/entry";
import { writeBatch } from "@/lib/insights/events/write-batch";
import { assign, parseExperiment } from "@/lib/insights/experiment/assignment";
import type { Arm, RequestEvent } from "@/lib/insights/insights-port";
import type { Sql } from "@/lib/store/database";
import { insightQueries } from "@/lib/store/insights/insight-queries";
import { openDatabase } from "@/lib/store/open-database";
import { LOCAL_OWNER } from "@/lib/store/store";
import { launchChromium } from "@/tests/support/browser-launch";
import { startApp } from "@/tests/support/start-app";
import { silentLogger } from "@/tests/support/test-database";
import { seededRandom, type Random } from "../train/random";
import type { BenchRow } from "./bench-row";

const EVENTS = 1_000_000;
const PEOPLE = 100;
const TARGET_MS = 300;
const YEAR_MS = 365 * 86_400_000;
const BATCH_SIZE = 2000;
const KINDS = {
  chat: ["fragment", "missing_material", "dangling_reference", "several_senses", "missing_place", "missing_detail"],
  civic: ["civic_location", "civic_scope", "civic_target_type"],
};
const STAGES = ["click", "click", "click", "exact_label", "named_option", "own_words", "classifier", "language_model"];

function simulateReplies(random: Random, mode: "chat" | "civic", kind: string): RequestEvent[] {
  const reply = { type: "reply" as const, mode, kind, wayOut: false, answers: [], decidedBy: random.pick(STAGES) };
  const explained: RequestEvent[] = random.next() < 0.1 ? [{ ...reply, intent: "META", outcome: null }] : [];
  if (random.next() < (kind === "fragment" ? 0.45 : 0.15))
    return [...explained, { ...reply, intent: "SKIP", outcome: "skipped" }];
  const question = {
    id: kind,
    question: "Which?",
    type: "chips" as const,
    options: [],
    preselected: "a",
    required: false,
  };
  const answers = [{ question, values: [random.next() < 0.7 ? "a" : "b"], text: "" }];
  return [...explained, { ...reply, intent: "OPTION_SELECTED", outcome: "answered", answers }];
}

function simulateRequest(random: Random, arm: Arm | null, conversationId: string): RequestEvent[] {
  const mode = random.next() < 0.25 ? "civic" : "chat";
  const kind = random.next() < 0.18 ? random.pick(KINDS[mode]) : undefined;
  const outcome = kind ? (arm === "control" ? "withheld" : "asked") : "answered";
  const story: RequestEvent[] = [{ type: "request", mode, outcome, kind, arm, conversationId }];
  if (kind && outcome === "asked") story.push(...simulateReplies(random, mode, kind));
  const liked = random.next() < { asked: 0.9, answered: 0.85, withheld: 0.7 }[outcome];
  if (mode === "civic") story.push({ type: "civic_result" }, { type: liked ? "civic_accepted" : "civic_edited" });
  else if (!liked) story.push({ type: "regenerated" });
  return story;
}

/** Writes `count` simulated events as the server would, shared between `owners` and spread over the year up to now. */
export async function seedEvents(sql: Sql, count: number, owners = [LOCAL_OWNER]): Promise<void> {
  const random = seededRandom(8);
  const experiment = parseExperiment(await insightQueries(sql).experiment());
  const start = Date.now() - YEAR_MS;
  const writer = `seed-${start.toString(36)}`;
  let batch: Entry[] = [];

  for (let sequence = 0; sequence < count;) {
    const share = (sequence * owners.length) / count;
    const owner = owners[Math.floor(share)] ?? LOCAL_OWNER;
    // As scattered as real ids, which is what an index feels.
    const requestId = createHash("sha256").update(`${writer}/${sequence}`).digest("hex").slice(0, 36);
    const conversationId = `conversation-${Math.floor(sequence / 10)}`;
    const arm = experiment && assign(experiment, owner, conversationId).arm;
    let at = start + Math.floor((share % 1) * YEAR_MS);
    for (const event of simulateRequest(random, arm, conversationId).slice(0, count - sequence)) {
      batch.push({ owner, requestId, at, event, writer, sequence: ++sequence });
      at += 1000 + Math.floor(random.next() * 8000);
    }
    if (batch.length < BATCH_SIZE && sequence < count) continue;
    await writeBatch(sql, batch, false);
    batch = [];
  }
  // What these skips teach would change which questions a benchmark's turns get.
  const insights = createInsights({ database: sql, logger: silentLogger, accounts: false });
  for (const owner of owners) await insights.resetLearning(owner);
}

/** The median of seven runs, after one to warm up. */
async function median(run: () => Promise<number>): Promise<number> {
  await run();
  const times: number[] = [];
  while (times.length < 7) times.push(await run());
  return times.sort((a, b) => a - b)[3] ?? NaN;
}

async function timeFetch(url: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  await response.arrayBuffer();
  return performance.now() - start;
}

/** The page times itself, since polling from outside would add Playwright's own script to the load. */
const WATCH_FOR_FIGURES = `globalThis.figuresShown = new Promise(function look(resolve) {
  requestAnimationFrame(() => {
    if (document.querySelector("table[aria-label='Figures by kind']")) setTimeout(() => resolve(performance.now()));
    else if (performance.now() > 30000) resolve(null);
    else look(resolve);
  });
});`;

/** From the start of navigation to the end of the first frame that has the figures, with a warm cache. */
async function timePage(url: string): Promise<number> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addInitScript(WATCH_FOR_FIGURES);
    return await median(async () => {
      await page.goto("about:blank");
      await page.goto(url);
      const time = await page.evaluate<number | null>("figuresShown");
      if (time === null) throw new Error(`${url} showed no figures.`);
      return time;
    });
  } finally {
    await browser.close();
  }
}

/** The built app over a million simulated events from a hundred people, with an experiment that has run all year. */
export async function benchInsights(): Promise<BenchRow[]> {
  const app = await startApp();
  try {
    await app.server().stop();
    const database = await openDatabase({ dataDir: app.dataDir, databaseUrl: app.env.DATABASE_URL }, silentLogger);
    await createInsights({
      database,
      logger: silentLogger,
      accounts: false,
      now: () => Date.now() - YEAR_MS,
    }).startExperiment();
    const others = Array.from({ length: PEOPLE - 1 }, (_, index) => `person-${index}`);
    await seedEvents(database, EVENTS, [LOCAL_OWNER, ...others]).finally(() => database.close());
    await app.restart();

    const api = (query: string) => median(() => timeFetch(`${app.url}/api/insights?${query}`));
    const times = {
      "Insights page, everyone's, all time": await timePage(`${app.url}/insights?scope=everyone`),
      "GET /api/insights, one person's, all time": await api("scope=mine"),
      "GET /api/insights, everyone's, all time": await api("scope=everyone"),
      "GET /api/insights, everyone's, 30 days": await api("scope=everyone&period=30d"),
    };
    return Object.entries(times).map(([name, value]) => ({
      measure: `${name} (a million simulated events)`,
      value,
      unit: "ms",
      atMost: TARGET_MS,
    }));
  } finally {
    await app.close();
  }
}
