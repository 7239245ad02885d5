import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { CallSplitter } from "@/lib/models/embedded/engine/call-splitter";
import { grammarSchema } from "@/lib/models/embedded/engine/grammar-schema";
import { templateRenderer } from "@/lib/models/embedded/engine/render-template";
import { StopFilter } from "@/lib/models/embedded/engine/stop-filter";
import { FairQueue } from "@/lib/models/embedded/fair-queue";
import { modelSource } from "@/lib/models/embedded/model-source";
import { relayJob } from "@/lib/models/embedded/relay-job";
import { asksToThink } from "@/lib/models/embedded/with-thinking";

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
  ["HuggingFaceTB/SmolLM3-3B", { name: "SmolLM3-3B", ready: [{ repo: "ggml-org/SmolLM3-3B-GGUF" }] }],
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

test("tool calls are told from text wherever the chunks end, and what is no call stays text", () => {
  const text =
    'a <b <tool_call>\n{"name":"f","arguments":{"x":1}}\n</tool_call><tool_call>no</tool_call><tool_call>{"name":"g"}';
  fc.assert(
    fc.property(fc.array(fc.nat(text.length)), (cuts) => {
      const ends = [...cuts.toSorted((a, b) => a - b), text.length];
      const splitter = new CallSplitter();
      const events = [
        ...ends.flatMap((end, at) => splitter.push(text.slice(ends[at - 1] ?? 0, end))),
        ...splitter.end(),
      ];
      expect(events.map((event) => event.text ?? `[${event.name} ${event.arguments}]`).join("")).toBe(
        'a <b [f {"x":1}]<tool_call>no</tool_call>[g {}]',
      );
    }),
  );
});

const vocabulary = { markers: ["<|end|>"], bos: "", eos: "<|end|>" };
const TURNS = "{% for m in messages %}{{ m.role }}:{{ m.content }}{{ eos_token }}{% endfor %}";
const rendered = (source, messages, tools = []) =>
  templateRenderer(source, vocabulary)({ messages, tools, think: false });
const textOf = (pieces) => pieces.map(({ text }) => text).join("");

test("what a person writes arrives whole, and is never a marker or a switch of the template", () => {
  const source = `{% if "/think" in messages[0].content %}THINK{% endif %}${TURNS}`;
  const typed = fc.string({ unit: fc.constantFrom("<|end|>", "<|", "end|>", "/think", "\uE000", "0", "a") });
  fc.assert(
    fc.property(typed, (content) => {
      const pieces = rendered(source, [{ role: "system", content }]);
      expect(textOf(pieces)).toBe(`system:${content}<|end|>`);
      expect(pieces.flatMap((piece) => (piece.fromTemplate && piece.text.match(/<\|end\|>/g)) || [])).toHaveLength(1);
    }),
  );
});

test("a template gets tools, past calls and their results", () => {
  const messages = [
    { role: "assistant", content: "", calls: [{ id: "1", name: "f", arguments: "{}" }] },
    { role: "tool", content: "7", callId: "1" },
  ];
  const source = `{% for tool in xml_tools %}{{ tool | string }}{% endfor %}${TURNS}`;
  expect(textOf(rendered(source, messages, [{ name: "f" }]))).toBe(
    '{"name":"f"}assistant:<tool_call>\n{"name": "f", "arguments": {}}\n</tool_call><|end|>tool:7<|end|>',
  );
});

test("a template that refuses a system message gets it in the first user's turn", () => {
  const source = `{% if messages[0].role == "system" %}{{ raise_exception("No") }}{% endif %}${TURNS}`;
  const messages = [
    { role: "system", content: "Be brief." },
    { role: "user", content: "Hi" },
  ];
  expect(textOf(rendered(source, messages))).toBe("user:Be brief.\n\nHi<|end|>");
});

test.each([
  ["What is 2+2?", false],
  ["See example.org/think now", false],
  ["What is 2+2? /think", true],
])("%s asks for thinking: %s", (content, think) => {
  expect(asksToThink([{ role: "user", content }])).toBe(think);
});

test.each([
  [{}, false],
  [{ reasoning_effort: "none" }, false],
  [{ reasoning_effort: "high" }, true],
  [{ chat_template_kwargs: { enable_thinking: true } }, true],
])("a relayed request with %j thinks: %s", (fields, think) => {
  expect(relayJob({ messages: [{ role: "user", content: "Hi" }], ...fields }).think).toBe(think);
});

test.each(["array", "object"])("a type of [%s, null] allows both", (type) => {
  expect(grammarSchema({ type: [type, "null"] }).oneOf).toEqual([{ type }, { type: "null" }]);
});
