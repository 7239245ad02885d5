import { expect, test } from "vitest";
import { clickedReply } from "@/lib/clarification/clicked-reply";
import { confirm, sense, where, who } from "../support/questions";

test.each([
  [[sense], { sense: "element" }, { intent: "OPTION_SELECTED", given: { sense: { selected: [1] } } }],
  [[sense], { sense: ["planet", "element"] }, { intent: "OPTION_SELECTED", given: { sense: { selected: [0, 1] } } }],
  [[sense], {}, { intent: "OPTION_SELECTED", given: { sense: { selected: [0] } } }],
  [[who], { who: "Ada" }, { intent: "ANSWERED", given: { who: { text: "Ada" } } }],
  [[confirm], { confirm: "yes" }, { intent: "YES" }],
  [[confirm], { confirm: "no" }, { intent: "NO" }],
])("a click is read exactly (%#)", (questions, answers, reply) => {
  expect(clickedReply(questions, answers)).toEqual(reply);
});

test.each([
  [[sense], { sense: "car" }, '"car" was not offered'],
  [[sense], { colour: "red" }, 'no open question "colour"'],
  [[confirm], { confirm: ["yes", "no"] }, "was not offered"],
  [[where, sense], { sense: "planet" }, '"location" needs an answer'],
  [[who], { who: " " }, "not blank"],
  [[who], {}, "answers is empty"],
])("a click that does not fit names the fault (%#)", (questions, answers, message) => {
  expect(() => clickedReply(questions, answers)).toThrow(message);
});
