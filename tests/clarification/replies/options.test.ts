import { expect, test } from "vitest";
import { ask, each, LANGUAGE, LINKS, MERCURY, PLACE, read, WORKSPACE } from "./support";

const C_FAMILY = ask("Which language?", ["C", "C++", "C#"]);
const YORKS = ask("Which place?", ["York", "New York", "New York City"]);
const SIZES = ask("How many columns?", ["4", "2", "12"]);
const VERSIONS = ask("Which version?", ["Python 3", "Python 2"]);
const PLANS = ask("Which plan?", ["Plan A", "Plan B", "Plan C"]);
const COUNTRIES = ask("Which country?", ["United States", "United Kingdom", "Australia"]);
const picks = (question, selected, ...texts) => texts.map((text) => [text, selected, question]);

test.each([
  ...picks(LINKS, [1], "E", "e please", "the E one", "links e", "the latter", "the last one", "not D", "2nd", "#2"),
  ...picks(LINKS, [0], "the former", "not the second one", "I don't want E", "D, not E", "open quick links d", "one"),
  ...picks(
    LINKS,
    [1],
    "not the first, the second",
    "the first, no wait, the second",
    "no, E",
    "the first one is wrong",
  ),
  ...picks(LINKS, [1], "E rather than D", "anything but D", "yes, the second one", "the bottom one", "E?"),
  ...picks(PLANS, [0], "a", "I'll take A", "A please", "go with plan a", "A is good"),
  ...picks(PLANS, [1], "the middle one", "it's a B", "option B", "neither A nor C", "not A or C"),
  ...picks(WORKSPACE, [2], "marketting", "makreting", "3", "three", "number 3", "no. 3", "second to last", "3)"),
  ...picks(
    WORKSPACE,
    [1],
    "how about Sales?",
    "can you open sales?",
    "sales, I guess",
    "the sales one",
    "probably sales",
  ),
  ...picks(
    WORKSPACE,
    [1],
    "Sales, because the report is in there",
    "let's do the second",
    "could I have the second one?",
  ),
  ...picks(WORKSPACE, [0, 2], "1 and 3", "1, 3", "1 & 3", "first and third", "research and marketing", "both 1 and 3"),
  ...picks(WORKSPACE, [0, 1], "the first two"),
  ...picks(WORKSPACE, [0, 1, 2], "all but the last", "everything except Archive", "1, 2 and 3", "1-3", "1 to 3"),
  ...picks(LANGUAGE, [0], "pyhton", "python 3", "it's written in Python", "py", "I'm not sure, maybe python"),
  ...picks(LANGUAGE, [2], "let's go with rust", "go for the third"),
  ...picks(LANGUAGE, [3], "go", "it's Go", "golang"),
  ...picks(LANGUAGE, [1], "JS", "java script"),
  ...picks(C_FAMILY, [0], "c", "plain C", "C, not C++"),
  ...picks(C_FAMILY, [1], "c++", "I use C++.", "cpp", "c plus plus"),
  ...picks(C_FAMILY, [2], "C#", "c sharp please"),
  ...picks(YORKS, [0], "york", "just York", "York, not New York"),
  ...picks(YORKS, [1], "I mean New York"),
  ...picks(YORKS, [2], "it's new york city", "NYC", "the city"),
  ...picks(
    ask("Checking or savings?", ["Checking", "Savings"]),
    [1],
    "check my savings first",
    "how much is in my savings?",
  ),
  ...picks(SIZES, [1], "2", "two", "2 columns", "the second"),
  ...picks(SIZES, [0], "the first one", "option 1", "4"),
  ...picks(VERSIONS, [1], "2", "version 2", "python2"),
  ...picks(COUNTRIES, [0], "the US", "U.S.", "U.S.A.", "america", "the states"),
  ...picks(COUNTRIES, [1], "uk", "I'm in the UK"),
  ...picks(MERCURY, [1], "the metal", "the toxic one", "element", "the liquid stuff", "the chemical element"),
  ...picks(MERCURY, [2], "the god", "mythology", "not the planet, the god"),
  ...picks(
    MERCURY,
    [0],
    "planet mercury",
    "the one near the sun",
    "tell me about the planet",
    "I was asking about the planet",
  ),
  ...picks(ask("Which page?", ["Help", "About"]), [0], "help"),
  ...picks(ask("Keep the header?", ["Yes", "No", "Skip"]), [1], "no", "nope"),
  ...picks(ask("Which city?", ["São Paulo", "東京"]), [0], "sao paulo"),
  ...picks(ask("Which mood?", ["🙂", "🙁"]), [1], "🙁"),
])("%j picks %j", async (text, selected, question) => {
  expect(await read(question, text)).toEqual({ intent: "OPTION_SELECTED", selected });
});

test.each(["both", "all of them", "show both", "Show me all the options", "both please", "can I see all three?"])(
  "%j picks every option",
  async (text) => {
    expect(await read(MERCURY, text)).toEqual({ intent: "OPTION_SELECTED", selected: [0, 1, 2] });
  },
);

test.each([
  ...each(
    LINKS,
    "the fifth one",
    "3",
    "0",
    "b",
    "quick links",
    "D or E",
    "asdf",
    "hmm",
    "one second",
    "...",
    "that one",
  ),
  ...each(WORKSPACE, "not the first one", "the other one", "the middle one", "maybe", "wait a second"),
  ...each(SIZES, "1", "3"),
  ...each(COUNTRIES, "united"),
  ...each(ask("Which chat should I delete?", ["Trip", "Taxes"]), "don't delete Trip", "keep Trip"),
  ...each(ask("Which note?", ["Plans", "Plans"]), "plans"),
])("%j is asked again", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "UNCLEAR" });
});

test.each([
  ...each(
    MERCURY,
    "the record label",
    "Neither, I meant the car",
    "no, the car",
    "not the planet, the car",
    "the metal band",
  ),
  ...each(LANGUAGE, "Java", "TypeScript", "it's Ruby", "C", "none of those, it's Kotlin", "I'm using PHP"),
  ...each(C_FAMILY, "Objective C"),
  ...each(COUNTRIES, "Austria", "United Arab Emirates", "I live in Peru"),
  ...each(PLACE, "New Jersey", "New Mexico", "Iceland", "York, England", "Northern Ireland", "90210", "York"),
])("%j is an answer of its own, and no option", async (text, question) => {
  expect(await read(question, text)).toEqual({ intent: "ANSWERED", text });
});
