import fc from "fast-check";
import { expect, test } from "vitest";
import { turnEvents } from "@/lib/chat/answers/turn-events";
import { emptyThread, threadReducer } from "@/lib/client/thread/thread-reducer";
import { arrange, withReasoning, withText } from "@/lib/protocol/write-parts";

const start = { conversation_id: "c", message_id: "m", message: { id: "m" } };
const state = (content, reasoning, status = "streaming") => ({
  message: { id: "m", status, parts: withText(withReasoning([], reasoning), content) },
});

async function eventsFor(states, lastEventId) {
  const events = [];
  for await (const event of turnEvents(start, states, lastEventId)) events.push(event);
  return events;
}

/** What a page shows after these events. */
const shown = (events) =>
  events.reduce(
    (page, { event, data }) =>
      event === "reset"
        ? { delta: "", reasoning: "" }
        : event in page
          ? { ...page, [event]: page[event] + data.text }
          : page,
    { delta: "", reasoning: "" },
  );

test("a reader who drops at any event and resumes from its id sees each character once", async () => {
  const pieces = fc.array(fc.string({ minLength: 1 }), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(pieces, fc.string(), fc.nat(), fc.nat(), async (words, reasoning, drop, rejoin) => {
      const states = [
        ...words.map((_, n) => state(words.slice(0, n).join(""), reasoning)),
        state(words.join(""), reasoning, "complete"),
      ];
      const all = await eventsFor(states);
      const seen = all.slice(0, 1 + (drop % all.length));
      // Another server's copy can be behind what the reader has.
      const rest = await eventsFor(states.slice(rejoin % states.length), seen.at(-1).id);
      expect(shown([...seen, ...rest])).toEqual({ delta: words.join(""), reasoning });
      expect(rest.at(-1).event).toBe("done");
    }),
  );
});

test("text that turns out to be reasoning is taken back", async () => {
  const events = await eventsFor([state("Let me think", ""), state("Four.", "Let me think", "complete")]);
  expect(shown(events)).toEqual({ delta: "Four.", reasoning: "Let me think" });
});

test("an id that is not this answer's starts from the beginning", async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), fc.constant("other:3:0:delta")), async (id) => {
      const events = await eventsFor([state("Whole.", "", "complete")], id);
      expect(events.map(({ event }) => event)).toEqual(["start", "delta", "done"]);
    }),
  );
});

test("the page builds the same parts as the server, whichever of its states it is sent", async () => {
  const task = { type: "task", task: { mode: "chat", answers: [] } };
  const opening = { ...start, message: { id: "m", parts: [], side_parts: [task] } };
  const steps = {
    text: (parts) => withText(parts, "word "),
    call: (parts) => arrange(...parts, { type: "tool_call", id: `c${parts.length}` }),
    source: (parts) => arrange(...parts, { type: "source", number: parts.length }),
    thought: (parts) => withReasoning(parts, "hm "),
  };
  const written = fc.array(fc.tuple(fc.constantFrom(...Object.keys(steps)), fc.boolean()));
  await fc.assert(
    fc.asyncProperty(written, async (changes) => {
      let parts = [task];
      const now = () => ({ message: { id: "m", status: "streaming", parts } });
      const states = changes.flatMap(([step, isSeen]) => {
        parts = steps[step](parts);
        return isSeen ? [now()] : [];
      });
      let page = emptyThread("ready");
      for await (const event of turnEvents(opening, [...states, now()])) page = threadReducer(page, event);
      expect(page.messages[0].parts).toEqual(parts);
    }),
  );
});
