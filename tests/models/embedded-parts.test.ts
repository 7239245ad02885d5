import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { grammarSchema } from "@/lib/models/embedded/engine/grammar-schema";
import { StopFilter } from "@/lib/models/embedded/engine/stop-filter";
import { FairQueue } from "@/lib/models/embedded/fair-queue";
import { modelSource } from "@/lib/models/embedded/model-source";
import { relayJob } from "@/lib/models/embedded/relay-job";

test.each([
  ["aaab", "abaa"],
  ["aaabbc", "abcaba"],
  ["abc", "abc"],
])("requests from %s are served as %s", (arrivals, order) => {
  const queue = new FairQueue();
  const places = [...arrivals].map((owner) => ({ owner, ticket: queue.join(owner) }));
  places.sort((a, b) => a.ticket.position() - b.ticket.position());
  expect(places.map(({ owner }) => owner).join("")).toBe(order);
});

test("nobody loses a turn that has begun, and each person's requests stay in order", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "b", "c", "done"), { maxLength: 40 }), (steps) => {
      const queue = new FairQueue();
      let places = [];
      for (const step of steps) {
        const running = places.find(({ ticket }) => ticket.position() === 0);
        if (step === "done") {
          running?.ticket.leave();
          places = places.filter((place) => place !== running);
          continue;
        }
        const ticket = queue.join(step);
        expect(running?.ticket.position() ?? 0).toBe(0);
        expect(places.some((place) => place.owner === step && place.ticket.position() > ticket.position())).toBe(false);
        places.push({ owner: step, ticket });
      }
    }),
  );
});

test("an answer ends at its stop sequence, wherever the chunks end", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(text), text, (chunks, stop) => {
      const filter = new StopFilter([stop]);
      expect(chunks.map((chunk) => filter.push(chunk)).join("") + filter.end()).toBe(chunks.join("").split(stop)[0]);
    }),
  );
});

test.each([
  [undefined, { name: "SmolLM2-1.7B-Instruct", ready: [{ file: "smollm2-1.7b-instruct-q4_k_m.gguf" }] }],
  ["a/b", { ready: [{ repo: "a/b" }, { repo: "a/b-GGUF" }], convertible: "a/b" }],
  ["a/b-GGUF", { name: "b", ready: [{ repo: "a/b-GGUF" }] }],
  ["a/b/c.gguf", { name: "c", ready: [{ repo: "a/b", file: "c.gguf" }] }],
  ["/models/c.gguf", { kind: "local" }],
  ["models/c.gguf", { kind: "local" }],
  ["./a/b/c.gguf", { kind: "local" }],
])("EMBEDDED_MODEL=%s is read as %j", (setting, source) => {
  expect(modelSource(setting)).toMatchObject(source);
});

test("a grammar allows either side of a union, and never stops a word short", () => {
  const schema = z.toJSONSchema(z.object({ maxLength: z.union([z.string().max(9), z.array(z.int())]) }));
  const [text, list] = grammarSchema(schema).properties.maxLength.oneOf;
  expect([text, list.items.type]).toEqual([{ type: "string" }, "integer"]);
});

test.each([{ n: 2 }, { tool_choice: "required" }, { max_tokens: -1 }, { messages: [] }])(
  "a relayed request with %j is refused by name",
  (fields) => {
    expect(() => relayJob({ messages: [{ role: "user", content: "Hi" }], ...fields })).toThrow(Object.keys(fields)[0]);
  },
);
