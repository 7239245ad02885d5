import { PassThrough, Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { chunkEvents } from "@/lib/models/remote/chunk-events";
import { readChunks } from "@/lib/models/remote/read-chunks";
import { readJson } from "@/lib/models/remote/read-json";
import { all, never } from "./support";

const TIMEOUTS = { firstTokenMs: 60_000, idleMs: 60_000 };
const event = (delta, finish_reason?) => `data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\n\n`;
const atOnce = (text) => Readable.from([Buffer.from(text)]);
const read = (response) => readChunks(async () => response, {}, TIMEOUTS, undefined);

function endless(start, repeated) {
  const piece = Buffer.from(repeated);
  const source = { start: (to) => to.enqueue(Buffer.from(start)), pull: (to) => to.enqueue(piece) };
  return Readable.fromWeb(new ReadableStream(source));
}
const filler = "x".repeat(60_000);

test.each([
  ["tool arguments", "", event({ tool_calls: [{ index: 0, function: { arguments: filler } }] })],
  ["leading newlines", "", event({ content: "\n".repeat(60_000) })],
  ["thinking", "", event({ reasoning: filler })],
  ["fields that are never shown", event({ content: "Hi" }), event({ padding: filler })],
  ["comments", event({ content: "Hi" }), `: ${filler}\n\n`],
  ["text in one event", 'data: {"choices":[{"delta":{"content":"', filler],
  ["text in a reply that is not streamed", '{"choices":[{"message":{"content":"', filler],
])("a server that sends endless %s is cut off", async (_, start, repeated) => {
  await expect(all(read(endless(start, repeated)))).rejects.toMatchObject({ kind: "endless" });
});

test("an endless reply to a call that is not streamed is cut off", async () => {
  await expect(readJson(endless('{"a":"', filler), never)).rejects.toMatchObject({ kind: "endless" });
});

test("other work gets its turn while tokens that have already arrived are read", async () => {
  const chunks = [];
  const readByThen = setImmediate().then(() => chunks.length);
  for await (const some of read(atOnce(event({ content: "word" }).repeat(2000) + event({}, "stop")))) {
    chunks.push(...some);
  }
  expect(await readByThen).toBeLessThan(200);
});

test("tokens that arrive together become one event, and are given before a fault that came with them", async () => {
  const tokens = ["One", " two", " three"].map((content) => event({ content })).join("");
  const events = chunkEvents(read(atOnce(`${tokens}data: {"error":"Overloaded"}\n\n`)));
  expect((await events.next()).value).toEqual({ type: "text", text: "One two three" });
  await expect(events.next()).rejects.toMatchObject({ kind: "refused", detail: "Overloaded" });
});

test("in a crowd, a stream gives its first token at once, and later ones together", async () => {
  const bodies = Array.from({ length: 40 }, () => new PassThrough());
  const streams = bodies.map((body) => chunkEvents(read(body)));
  const firsts = streams.map((events) => events.next());
  for (const body of bodies) body.write(event({ content: "One" }));
  expect((await Promise.all(firsts)).map(({ value }) => value.text)).toEqual(Array(40).fill("One"));

  const rests = streams.map(all);
  for (const content of [" two", " three"]) {
    for (const body of bodies) body.write(event({ content }));
    await setImmediate();
  }
  for (const body of bodies) body.end(event({}, "stop"));
  for (const [second] of await Promise.all(rests)) expect(second).toEqual({ type: "text", text: " two three" });
});
