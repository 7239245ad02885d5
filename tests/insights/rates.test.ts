import { expect, test } from "vitest";
import { reportCsv } from "@/lib/insights/report/report-csv";
import { insightsSchema } from "@/lib/protocol/insights";
import { asked, chose, DAY, KIND, meta, NOON, reply, request, skip, useInsights } from "./support";

const world = useInsights();
const civic = { mode: "civic", kind: "civic_scope" } as const;
const [shown, edited, accepted, unaccepted] = (["result", "edited", "accepted", "unaccepted"] as const).map(
  (name) => ({ type: `civic_${name}` }) as const,
);
const [failed, retried] = [{ type: "failed" }, { type: "retried" }] as const;
const rated = (rating: "up" | "down" | null) => ({ type: "rated", rating }) as const;

test("with no requests every rate is null", async () => {
  expect(insightsSchema.parse(await world.report())).toMatchObject({
    requests: 0,
    clarification_rate: null,
    skip_rate: null,
    meta_rate: null,
    acceptance_rate: null,
    seconds_added: null,
    unhealthy: [],
    experiment: { status: "off" },
  });
});

test("scripted traffic gives the known rates", async () => {
  for (let i = 0; i < 4; i++) world.play([request()]);
  world.play([request({ outcome: "assumed", kind: KIND }), { type: "corrected", kind: KIND }]);
  world.play([asked(), 2, chose("planet"), rated("up")]);
  world.play([
    asked(),
    1,
    meta(),
    1,
    meta(),
    1,
    meta({ wayOut: true }),
    3,
    chose("god", undefined, { decidedBy: "way_out" }),
  ]);
  world.play([asked(), 1, skip(), { type: "needless", kind: KIND, mode: "chat" }, { type: "regenerated" }]);
  world.play([
    asked({ kind: "missing_place" }),
    50,
    reply({ kind: "missing_place", intent: "NEW_TOPIC", outcome: "unanswered" }),
  ]);
  world.play([asked({ kind: "missing_place" })]);

  const report = insightsSchema.parse(await world.report({ mode: "chat" }));
  expect(report).toMatchObject({
    requests: 10,
    assumed: 2,
    clarification_rate: 0.5,
    skip_rate: 0.2,
    meta_rate: 0.2,
    way_out_rate: 0.2,
    needless_rate: 0.2,
    preselected_rate: 0.5,
    acceptance_rate: 0.75,
    clarified_acceptance_rate: 1,
    unclarified_acceptance_rate: 4 / 6,
    seconds_added: 3,
    counts: { acceptance_rate: { count: 6, of: 8 }, seconds_added: { count: 9, of: 3 } },
    stages: [
      { stage: "click", replies: 3 },
      { stage: "meta_phrase", replies: 3 },
      { stage: "way_out", replies: 1 },
    ],
    unhealthy: [],
  });
  expect(report.kinds).toMatchObject([
    {
      kind: KIND,
      assumed: 2,
      clarification_rate: 0.3,
      skip_rate: 1 / 3,
      acceptance_rate: 0.5,
      unhealthy: ["skip_rate"],
    },
    { kind: "missing_place", clarification_rate: 0.2, skip_rate: 0, acceptance_rate: null, seconds_added: null },
  ]);
});

test.each([
  ["an answer left alone", [request()], 1],
  ["thumbs down", [request(), rated("down")], 0],
  ["thumbs down, taken back", [request(), rated("down"), rated(null)], 1],
  ["thumbs up, then down", [request(), rated("up"), rated("down")], 0],
  ["an answer that was stopped", [request(), { type: "stopped" }], 0],
  ["an answer that failed", [request(), failed], null],
  ["a failure, and a retry that worked", [request(), failed, retried], 1],
  ["a failure, and a retry that failed", [request(), failed, retried, failed], null],
  ["an answer whose regeneration failed", [request(), { type: "regenerated" }, failed], 0],
  ["a question that is still open", [asked(), meta()], null],
  ["a cancelled question", [asked(), reply({ intent: "NO", outcome: "cancelled" })], null],
  ["an open question of the model's", [request(), { type: "asked", kind: "model_question" }], null],
  ["offices accepted", [request(civic), shown, accepted], 1],
  ["offices ignored", [request(civic), shown], 0],
  ["offices edited, then accepted", [request(civic), shown, edited, accepted], 0],
  ["offices accepted with one unticked", [request(civic), shown, { type: "civic_accepted", trimmed: true }], 0],
  ["offices accepted, then regenerated", [request(civic), shown, accepted, { type: "regenerated" }, shown], 0],
  ["an acceptance taken back", [request(civic), shown, accepted, unaccepted], 0],
  ["an acceptance given again", [request(civic), shown, accepted, unaccepted, accepted], 1],
  ["a result of /api/subject-line", [asked(civic), reply(civic)], null],
] as const)("acceptance after %s", async (_, steps, rate) => {
  world.play([...steps]);
  expect((await world.report()).acceptance_rate).toBe(rate);
});

test.each([
  ["a skip", [asked(), skip()], "chat", 1],
  ["a choice", [asked(), chose("planet")], "chat", 0],
  ["a skipped action", [asked({ mode: "action" }), skip({ mode: "action" })], "action", 0],
] as const)("the best guesses after %s", async (_, steps, mode, assumed) => {
  world.play([...steps]);
  expect(await world.report({ mode })).toMatchObject({ assumed, kinds: [{ assumed }] });
});

test("a request with two rounds counts once, and once for each kind", async () => {
  world.play([asked(), 2, reply(), { type: "asked", kind: "missing_place" }, 5, skip({ kind: "missing_place" })]);
  expect(await world.report()).toMatchObject({
    clarification_rate: 1,
    skip_rate: 1,
    seconds_added: 7,
    kinds: [
      { kind: "missing_place", skip_rate: 1, seconds_added: 5 },
      { kind: KIND, skip_rate: 0, seconds_added: 2 },
    ],
  });
});

test("civic shows the time from complaint to acceptance, and actions are counted apart", async () => {
  world.play([asked(civic), 4, reply(civic), 1, shown, 20, accepted]);
  world.play([request()]);
  world.play([asked({ mode: "action", kind: "create_note" }), skip({ mode: "action", kind: "create_note" })]);
  expect(await world.report({ mode: "civic" })).toMatchObject({ requests: 1, seconds_added: 4, seconds_to_accept: 25 });
  expect(await world.report({ mode: "" })).toMatchObject({
    requests: 2,
    skip_rate: 0,
    kinds: [{ kind: "civic_scope" }],
  });
  expect(await world.report({ mode: "action" })).toMatchObject({ requests: 1, skip_rate: 1, unhealthy: [] });
});

test.each([
  [0, ["clarification_rate"]],
  [1, []],
  [2, []],
  [3, ["clarification_rate"]],
])("%i civic questions in 10 marks %j", async (questions, unhealthy) => {
  for (let i = 0; i < 10; i++) world.play([i < questions ? asked(civic) : request(civic)]);
  expect((await world.report({ mode: "civic" })).unhealthy).toEqual(unhealthy);
});

test("slow answers, and clarified answers that fare worse, are marked", async () => {
  world.play([request()]);
  world.play([asked(), 10, reply(), rated("down")]);
  expect((await world.report()).unhealthy).toEqual(["clarified_acceptance_rate", "seconds_added"]);
});

test("a reply days later counts on the request's day, and as a wait of two minutes", async () => {
  const id = world.play([asked()]);
  await world.report();
  world.play([(3 * DAY) / 1000, skip()], { id });
  const { series, seconds_added } = await world.report({ period: "7d" });
  expect(seconds_added).toBe(120);
  expect(series.filter(({ requests }) => requests > 0)).toMatchObject([{ start: "2026-03-10", skip_rate: 1 }]);
});

test.each([
  ["7d", 2, "day", 7, "2026-03-04"],
  ["30d", 4, "day", 30, "2026-02-09"],
  ["12m", 6, "month", 12, "2025-04"],
  ["all", 7, "month", 15, "2025-01"],
])("the period %s holds %i requests", async (period, requests, step, points, start) => {
  for (const daysAgo of [420, 200, 30, 29, 7, 6, 0]) {
    world.time = NOON - daysAgo * DAY;
    world.play([request()]);
  }
  const report = await world.report({ period });
  expect(report).toMatchObject({ requests, step, series: { length: points, 0: { start } } });
  expect(report.series.reduce((sum, point) => sum + point.requests, 0)).toBe(requests);
});

test("each person sees their own, and only the admin sees everyone's", async () => {
  world.play([request()]);
  world.play([asked()], { owner: "bob" });
  expect(await world.report()).toMatchObject({ requests: 1, clarification_rate: 0 });
  expect(await world.report({}, "bob")).toMatchObject({ requests: 1, clarification_rate: 1 });
  expect(await world.report({ scope: "everyone" })).toMatchObject({ requests: 2, clarification_rate: 0.5 });
  await expect(world.report({ scope: "everyone" }, "bob")).rejects.toMatchObject({ code: "forbidden" });
});

test.each([
  [KIND, KIND],
  ["=1+1", "'=1+1"],
  ["@sum", "'@sum"],
  ["-2", "'-2"],
  ['a,"b"', '"a,""b"""'],
  ["a;=1", '"a;=1"'],
])("the CSV writes the kind %s as %s", async (kind, cell) => {
  world.play([asked({ kind })]);
  world.play([request()]);
  const lines = reportCsv(await world.report()).split("\r\n");
  expect(lines.slice(0, 3)).toEqual([
    "section,name,measure,value,count,of",
    "total,all,requests,2,,",
    "total,all,clarification_rate,0.5,1,2",
  ]);
  expect(lines).toContain(`kind,${cell},clarification_rate,0.5,1,2`);
  expect(lines).toContain("day,2026-03-10,preselected_rate,,0,0");
});
