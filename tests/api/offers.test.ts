import { expect, test } from "vitest";
import { converse, lastPrompt, messagesOf, useApp } from "../support/use-app";

// No score reaches this threshold, so whatever would have been asked is offered.
const options = { env: { CLARIFICATION_AMBIGUITY_THRESHOLD: "1" } };
const app = useApp(options);
const other = useApp(options);
const WAGE = "What is the minimum wage?";
const place = { id: "place", type: "location_picker", depends_on: expect.stringMatching(/^Depends on/) };

test("an analysis has an offer, or null", async () => {
  const analyze = async (message) => (await app.api.post("/api/clarify/analyze", { message, use_llm: false })).body;
  expect(await analyze(WAGE)).toMatchObject({ is_ambiguous: false, outcome: "answer", question: null, offer: place });
  expect((await analyze("Write a short poem about the sea")).offer).toBeNull();
  expect((await app.api.get("/api/model")).body.encoder).toBe("ready");
});

test("a streamed answer has its offer from the start", async () => {
  const stream = await app.api.stream("/api/chat", { message: WAGE, interactive_mode: true });
  expect((await stream.until("start")).data.message.metadata.offer.question).toMatchObject(place);
  expect((await stream.end()).data).toMatchObject({ requires_clarification: false, offer: place });
  expect(stream.text()).toBe("A mock answer.");
});

test("an offer survives an export and an import, and its tap is counted", async () => {
  const { message } = await converse(app, WAGE);
  await other.api.post("/api/import", (await app.api.get("/api/export")).text);
  const [conversation] = (await other.api.get("/api/conversations")).body.conversations;
  const [, imported] = await messagesOf(other, conversation.id);
  expect(imported.metadata.offer).toEqual(message.metadata.offer);

  const tap = ({ api }, { id }) => api.post(`/api/messages/${id}/choice`, { answers: { place: "rural Ohio" } });
  expect((await tap(other, imported)).body.message.sibling_ids).toHaveLength(2);
  expect(lastPrompt(other)).toMatch(/minimum wage.*rural Ohio/s);

  await tap(app, message);
  expect((await app.api.get("/api/insights")).body.tapped).toBe(1);
  expect((await app.api.get("/api/insights/export")).text).toContain("total,all,tapped,1");
});
