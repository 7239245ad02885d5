import { expect, test } from "vitest";
import { ask, each, PASTE, PLACE, setUp, WHO } from "./support";

test.each([
  ...each(PASTE, "def f(x):\n  return x +", "print('help')", "what = explain()", "SELECT * FROM t", "x".repeat(5000)),
  ...each(PASTE, "TypeError: cannot read properties of undefined", "```js\nno\n```", "sure, here it is: let a = 1"),
  ...each(
    WHO,
    "Napoleon",
    "Will Smith",
    "my grandfather",
    "the first president of Ghana",
    "Dr. No",
    "I mean Churchill",
    "孔子",
  ),
  ...each(
    ask("What is the problem?", [], "open"),
    "no hot water since Monday",
    "the lift doesn't work",
    "it's not loading",
  ),
  ...each(
    ask("What is the problem?", [], "open"),
    "I can't log in",
    "wrong total on my bill",
    "nothing happens when I click",
  ),
  ...each(ask("Convert 50 of what to euros?", [], "open"), "dollars", "50 USD", "$", "ok, pounds"),
  ...each(ask("What would you like to know about?", [], "open"), "the weather in Paris", "music", "self help books"),
  ...each(PLACE, "Portland, Oregon", "I'm in Winnipeg", "Nice", "Reading", "SW1A 1AA"),
])("%j answers at once, with no wait for the model", async (text, question) => {
  const { reader, model } = setUp();
  expect((await reader.read({ question, text, useLlm: true })).reply).toEqual({ intent: "ANSWERED", text });
  expect(model.generateObject).not.toHaveBeenCalled();
});
