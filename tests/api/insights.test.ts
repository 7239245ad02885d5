import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { insightsSchema } from "@/lib/protocol/insights";
import { signUp } from "../support/accounts";
import type { ApiClient } from "../support/api-client";
import { startApp, type App } from "../support/start-app";

const CLEAR = "What is the capital of France?";
const COMPLAINT = "The potholes on Market Street in San Francisco never get fixed by the city.";

let app: App;
const insights = async (query = "", api = app.api) =>
  insightsSchema.parse((await api.get(`/api/insights?${query}`)).body);
const respond = ({ conversation_id, clarification }, body: object, api = app.api) =>
  api.chat({ conversation_id, clarification_id: clarification.id, ...body });
const act = async (turn, action: string, body: object, method = "POST") => {
  const reply = await app.api.call(method, `/api/messages/${turn.message.id}/${action}`, body);
  expect(reply.status, reply.text).toBe(200);
  return reply.body;
};

describe("for one local user", () => {
  beforeAll(async () => void (app = await startApp()));
  beforeEach(() => app.api.delete("/api/learning"));
  afterAll(() => app.close());

  test("scripted conversations give the known rates, which outlast the conversations and a restart", async () => {
    expect(await insights()).toMatchObject({ requests: 0, clarification_rate: null, acceptance_rate: null });
    for (let i = 0; i < 4; i++) await app.api.chat({ message: CLEAR });
    await act(await app.api.chat({ message: CLEAR }), "feedback", { rating: "down" });
    await act(await app.api.chat({ message: CLEAR }), "regenerate", {});

    const explained = await app.api.chat({ message: "Mercury" });
    for (const message of ["what do you mean?", "what do you mean?", "the first one"]) {
      await app.api.chat({ conversation_id: explained.conversation_id, message });
    }
    await respond(await app.api.chat({ message: "Mercury" }), { skip: true });
    await app.api.delete(`/api/conversations/${explained.conversation_id}`);
    await app.restart();

    expect(await insights("mode=chat")).toMatchObject({
      requests: 8,
      clarification_rate: 0.25,
      skip_rate: 0.5,
      meta_rate: 0.5,
      acceptance_rate: 0.75,
      preselected_rate: 1,
      counts: { seconds_added: { of: 2 } },
      unhealthy: expect.arrayContaining(["skip_rate"]),
      kinds: [{ kind: "several_senses", skip_rate: 0.5 }],
    });
  });

  test("offices count as accepted only without edits, and /api/subject-line is in no acceptance rate", async () => {
    const complain = () => app.api.chat({ message: COMPLAINT, mode: "civic", interactive_mode: false });
    await act(await complain(), "civic", { accepted: true }, "PATCH");
    const edited = await complain();
    await act(edited, "civic", { scope: "state" }, "PATCH");
    await act(edited, "civic", { accepted: true }, "PATCH");
    await app.api.post("/api/subject-line", { raw_input: COMPLAINT, interactive_mode: false });
    expect(await insights("mode=civic")).toMatchObject({
      requests: 3,
      counts: { acceptance_rate: { count: 1, of: 2 }, seconds_to_accept: { of: 2 } },
    });
  });

  test("a simulated user who always skips one kind is no longer asked it by the fifth try", async () => {
    const wasAsked = [];
    for (let i = 0; i < 5; i++) {
      const turn = await app.api.chat({ message: "Mercury" });
      wasAsked.push(turn.requires_clarification);
      if (turn.requires_clarification) await respond(turn, { skip: true });
    }
    expect([wasAsked[0], wasAsked[1], wasAsked[4]]).toEqual([true, true, false]);
    expect((await app.api.chat({ message: "Summarize this" })).requires_clarification).toBe(true);
    expect((await app.api.get("/api/learning")).body.kinds).toMatchObject([{ kind: "several_senses" }]);

    await app.api.delete("/api/learning");
    expect((await app.api.chat({ message: "Mercury" })).requires_clarification).toBe(true);
  });

  test("an option that keeps being chosen is preselected, then assumed, until that is corrected", async () => {
    const [{ id, options }] = (await app.api.chat({ message: "Mercury" })).clarification.questions;
    const preselected = [];
    for (let i = 0; i < 4; i++) {
      const turn = await app.api.chat({ message: "Mercury" });
      preselected.push(turn.clarification.questions[0].preselected);
      await respond(turn, { answers: { [id]: options[1].value } });
    }
    expect(preselected).toEqual([0, 0, 1, 1].map((index) => options[index].value));

    const assumed = await app.api.chat({ message: "Mercury" });
    expect(assumed.requires_clarification).toBe(false);
    expect(assumed.assumptions[0].text.toLowerCase()).toContain(options[1].label.toLowerCase());
    await act(assumed, "choice", { alternative: options[0].label });
    expect((await app.api.chat({ message: "Mercury" })).clarification.questions[0].preselected).toBe(options[0].value);
  });

  test("the control arm is not asked but is counted, and an action is confirmed in both arms", async () => {
    const workspace_id = (await app.api.post("/api/workspaces", { name: "Work" })).body.id;
    expect((await app.api.post("/api/insights/experiment")).body).toMatchObject({
      status: "running",
      unit: "conversation",
    });
    let asked = 0;
    for (let i = 0; i < 24; i++) {
      const { conversation_id, requires_clarification } = await app.api.chat({ message: "Mercury", workspace_id });
      asked += Number(requires_clarification);
      if (requires_clarification) continue;
      const action = await app.api.chat({ conversation_id, message: "Delete this conversation" });
      expect(action.clarification?.mode).toBe("action");
    }
    expect([0, 24]).not.toContain(asked);
    expect((await app.api.delete("/api/insights/experiment")).body).toMatchObject({
      status: "stopped",
      results: { ask: { requests: asked }, control: { requests: 24 - asked }, verdict: "not enough data" },
    });
  });

  test("the figures download as CSV", async () => {
    await app.api.chat({ message: CLEAR });
    const { headers, text } = await app.api.get("/api/insights/export?mode=chat&period=7d");
    expect(headers.get("content-type")).toContain("text/csv");
    expect(headers.get("content-disposition")).toContain("askback-insights-chat-7d.csv");
    expect(text).toContain(`total,chat,requests,${(await insights("mode=chat")).requests},,`);
  });

  test.each(["mode=nonsense", "period=1y", "scope=theirs"])("%s is refused by name", async (query) => {
    const { status, body } = await app.api.get(`/api/insights?${query}`);
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(query.split("=")[0])]);
  });
});

describe("with accounts", () => {
  let admin: ApiClient;
  let member: ApiClient;

  beforeAll(async () => {
    app = await startApp({ env: { AUTH: "accounts" } });
    admin = await signUp(app.api, "ann");
    member = await signUp(app.api, "bob");
  });
  afterAll(() => app.close());

  test.each([
    ["GET", "/api/insights?scope=everyone"],
    ["GET", "/api/insights/export?scope=everyone"],
    ["POST", "/api/insights/experiment"],
    ["DELETE", "/api/insights/experiment"],
  ])("%s %s is for the admin only", async (method, path) => {
    expect((await member.call(method, path)).status).toBe(403);
  });

  test("the page comes with figures only for someone who may see them", async () => {
    const hasFigures = async (api: ApiClient, query = "") =>
      // The messages of the page have a key that ends in this name, so the quote before it matters.
      (await api.get(`/insights${query}`)).text.includes(`"skip_rate`);
    expect([await hasFigures(member), await hasFigures(admin, "?scope=everyone")]).toEqual([true, true]);
    expect([await hasFigures(app.api), await hasFigures(member, "?scope=everyone")]).toEqual([false, false]);
  });

  test("a person's figures and habits are their own, and go with their account", async () => {
    await admin.chat({ message: CLEAR });
    await respond(await member.chat({ message: "Mercury" }), { skip: true }, member);
    expect((await admin.post("/api/insights/experiment")).body.unit).toBe("user");
    expect(await insights("", member)).toMatchObject({ requests: 1, skip_rate: 1, experiment: { results: null } });
    expect(await insights("", admin)).toMatchObject({ requests: 1, skip_rate: null });
    expect((await admin.get("/api/learning")).body.kinds).toEqual([]);
    expect((await insights("scope=everyone", admin)).requests).toBe(2);

    await member.chat({ message: CLEAR });
    expect((await member.delete("/api/account")).status).toBe(200);
    expect((await insights("scope=everyone", admin)).requests).toBe(1);
  });
});
