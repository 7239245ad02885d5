import fc from "fast-check";
import { expect, test } from "vitest";
import { isUnbroken } from "@/lib/client/thread/place-message";
import { emptyThread, threadReducer } from "@/lib/client/thread/thread-reducer";
import { textOf } from "@/lib/protocol/read-parts";
import { answered, branch, said, summary } from "./fixtures";

const messages = branch(said("one"), answered("two"), said("three"), answered("four"));
const loaded = threadReducer(emptyThread("loading"), {
  event: "loaded",
  data: { ...summary, messages, clarification: null },
});
const start = (user_message, message) => ({ event: "start", data: { conversation: summary, user_message, message } });
const answerTo = (parent_id) => answered("", {}, { id: "a", parent_id, status: "streaming" });
const outline = (state) => state.messages.map(({ id, sibling_ids }) => (sibling_ids ?? [id]).join("|"));

test.each([
  ["a new message goes at the end", said("", {}, { id: "u", parent_id: "m3" }), ["m0", "m1", "m2", "m3", "u", "a"]],
  ["a regenerated answer is a second version", messages[2], ["m0", "m1", "m2", "m3|a"]],
  ["an edit replaces all that followed", said("", {}, { id: "u", parent_id: "m1" }), ["m0", "m1", "m2|u", "a"]],
  ["an edit of the first message replaces everything", said("", {}, { id: "u" }), ["m0|u", "a"]],
])("%s", (_name, user, expected) => {
  const state = threadReducer(loaded, start(user, answerTo(user.id)));
  expect(outline(state)).toEqual(expected);
  expect(isUnbroken(state.messages)).toBe(true);
});

test("messages that another device added are noticed as a gap", () => {
  const state = threadReducer(loaded, start(said("", {}, { id: "u", parent_id: "unseen" }), answerTo("u")));
  expect(isUnbroken(state.messages)).toBe(false);
});

test("the answer on screen is what came since the last reset, and rejoining doubles nothing", () => {
  const step = fc.oneof(
    fc.record({ event: fc.constantFrom("delta", "reasoning"), data: fc.record({ text: fc.string() }) }),
    fc.constant({ event: "reset", data: {} }),
  );
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const turn = [start(messages[2], answerTo("m2")), ...steps];
      const once = turn.reduce(threadReducer, loaded);
      const kept = steps.slice(steps.findLastIndex(({ event }) => event === "reset") + 1);
      expect(textOf(once.messages.at(-1))).toBe(
        kept.map(({ event, data }) => (event === "delta" ? data.text : "")).join(""),
      );
      expect(turn.reduce(threadReducer, once)).toEqual(once);
    }),
  );
});

const page = (state, part) => threadReducer(state, { event: "loaded", data: { ...summary, messages: part } });
const earlier = (state, data) => threadReducer(state, { event: "loaded_earlier", data });
const lastPage = page(emptyThread("loading"), messages.slice(3));

test("an earlier page goes on top once, and is kept when the last page is read again", () => {
  const twice = earlier(earlier(lastPage, messages.slice(1, 3)), messages.slice(1, 3));
  expect(outline(page(twice, messages.slice(3)))).toEqual(["m1", "m2", "m3"]);
  expect(isUnbroken(twice.messages)).toBe(true);
});

test("an answer is written again in its place when its request is on the page above", () => {
  expect(outline(threadReducer(lastPage, start(messages[2], answerTo("m2"))))).toEqual(["m3|a"]);
});
