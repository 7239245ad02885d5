import { expect, test } from "vitest";
import { webToolsets } from "@/lib/tools/web/web-toolsets";
import { scriptedEncoder } from "../support/encoders";
import { useOfferWorld } from "../support/offer-world";

const newPerson = useOfferWorld();
const sureOf = (gap) => scriptedEncoder({ heads: { need: { missing: 0.99 }, gap: { [gap]: 1 }, language: { en: 1 } } });

const read = {
  title: "Read",
  spec: { name: "read", description: "Reads a file.", parameters: { type: "object" } },
  approval: { server: "files", version: "1" },
  run: async () => ({ type: "result", text: "Buy milk." }),
};
const files = [{ id: "files", name: "files", tools: async () => [read] }];
const web = webToolsets({ SEARXNG_URL: "http://never-asked.test" });
const personWith = (toolsets, gap) =>
  newPerson({ encoder: sureOf(gap), tools: { toolsets: () => toolsets, timeoutMs: 60_000 } });

test.each([
  ["a missing document", files, "document", { message: "read my shopping notes" }],
  ["a reference", files, "thing", { message: "close the last ticket" }],
  ["a page whose address is given", web, "text", { message: "summarise https://a.test/post" }],
])("%s is left to the model, which has the tools and the question", async (_, toolsets, gap, request) => {
  const { send, model } = personWith(toolsets, gap);
  const { clarification, offer } = await send(request);
  expect(clarification).toBeNull();
  const [asking, ...others] = model.requests[0].tools;
  expect(asking.description).toContain(offer.question);
  expect(others).not.toEqual([]);
});

test.each([
  ["the tools are switched off", files, "document", { message: "read my shopping notes", tools_off: ["files"] }],
  ["only the web is in reach", web, "document", { message: "read my shopping notes" }],
  ["a wrong guess is costly", files, "child", { message: "what dose should I give" }],
  ["the message is cut off", files, "fragment", { message: "can you please" }],
  ["a word has several senses", files, "document", { message: "Mercury" }],
])("the card still comes first when %s", async (_, toolsets, gap, request) => {
  const { send, model } = personWith(toolsets, gap);
  expect((await send(request)).requires_clarification).toBe(true);
  expect(model.requests).toEqual([]);
});

test("an answer that used the tool does not offer to take what the tool gave", async () => {
  const { send, model } = personWith(files, "document");
  const call = { type: "tool_call", name: "read", arguments: "{}" };
  model.enqueue(call, "It says to buy milk.", call, "Buy milk.");
  const request = { message: "read my shopping notes" };
  const { conversation_id, message } = await send(request);
  await send({ conversation_id, answers: { shortcut: "always" }, message: undefined, clarification_id: message.id });
  expect(await send({ ...request, conversation_id })).toMatchObject({ offer: null, message: { content: "Buy milk." } });
});
