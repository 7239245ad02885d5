import { anyOf, oneOf, wholly } from "../text/phrases";
import { CURRENCIES, UNITS } from "../words/names";
import type { Detail, DomainRule } from "./domain-rule";

const CURRENCY = oneOf(CURRENCIES);
const AMOUNT = "(?:\\d[\\d.,]*k?|(?:a|one|two|five|ten|twenty|fifty) ?(?:hundred|thousand|million)?)";
const OPENING = "(?:(?:convert|change|exchange|what is|how much is) )?";
const OPTIONS: Detail["options"] = [
  ["US dollars", "USD"],
  ["Euros", "EUR"],
  ["British pounds", "GBP"],
  ["Japanese yen", "JPY"],
  ["Canadian dollars", "CAD"],
];

const FROM_CURRENCY: Detail = {
  id: "currency",
  missing: "which currency the amount is in",
  question: "Which currency are you converting from?",
  why: "The result depends on the currency you start with.",
  plain: "What kind of money is the amount in now?",
  options: OPTIONS,
  fact: "currency",
  givenEarlierBy: [anyOf(CURRENCIES)],
};

const TO_CURRENCY: Detail = {
  ...FROM_CURRENCY,
  missing: "which currency to convert to",
  question: "Which currency should I convert it to?",
  why: "The result depends on the currency you want.",
  plain: "What kind of money do you want the amount in?",
};

const PAIR: Detail = {
  id: "currencies",
  missing: "which two currencies",
  question: "Between which two currencies?",
  why: "An exchange rate always compares one currency with another.",
  plain: "Which money do you have, and which do you want?",
  givenByTopic: true,
};

export const FIGURES: Detail = {
  id: "figures",
  missing: "which figures to work with",
  question: "Which figures should I work with?",
  why: "I need the actual numbers to work this out.",
  plain: "What are the numbers, even roughly?",
  givenBy: [anyOf("\\d\\S*, formula, how (?:do|to|is|are|can)")],
  givenByTopic: true,
};

const unit = (direction: "from" | "to"): Detail => ({
  id: "unit",
  missing: `which unit to convert ${direction}`,
  question: direction === "from" ? "Which unit are you converting from?" : "Which unit should I convert it to?",
  why: "A conversion needs both units, and I have only one.",
  plain: direction === "from" ? "What is the number measured in now?" : "What should the result be measured in?",
  givenByTopic: true,
});

export const MONEY_RULES: DomainRule[] = [
  {
    when: [
      wholly(`${OPENING}${AMOUNT} (?:to|in|into) (?:\\S+ )?${CURRENCY}, how many ${CURRENCY} (?:is|are|for) ${AMOUNT}`),
    ],
    needs: [FROM_CURRENCY],
    score: 0.75,
  },
  {
    when: [
      wholly(
        `(?:convert|exchange) (?:${AMOUNT} (?:\\S+ )?${CURRENCY}|[$€£¥₹] ${AMOUNT}), .* (?:in|to|into) (?:my|our|local) (?:local )?(?:currency|money), what is the exchange rate (?:for|of) (?:the )?${CURRENCY}`,
      ),
    ],
    needs: [TO_CURRENCY],
    score: 0.7,
  },
  {
    when: [wholly("(?:what is )?(?:the |today )?(?:current )?exchange rate(?: today| now| right now)?")],
    needs: [PAIR],
    score: 0.75,
  },
  {
    when: [
      wholly(
        `${OPENING}${AMOUNT} (?:to|in|into) ${oneOf(UNITS)}, how many ${oneOf(UNITS)} (?:is|are|in) ${AMOUNT}, convert ${AMOUNT}(?: degrees)?`,
      ),
    ],
    needs: [unit("from")],
    score: 0.65,
  },
  { when: [wholly(`convert (?:to|into) (?:${oneOf(UNITS)}|${CURRENCY})`)], needs: [FIGURES], score: 0.6 },
  { when: [wholly(`convert ${AMOUNT} ${oneOf(UNITS)}`)], needs: [unit("to")], score: 0.55 },
  {
    when: [
      wholly(`(?:calculate|work out|compute|figure out|estimate|find|what is|what will|what would|how much (?:is|will|would)) my (?:monthly )?(?:bmi|gpa|age|grade|(?:mortgage |loan |car )?(?:re)?payments?|mortgage|take home pay|net worth|calorie needs)(?: be)?,
        (?:calculate|work out|compute|find|what is) the (?:total|average|sum|mean|percentage|area|volume|interest|tip|discount|profit|probability), how much (?:house|rent|mortgage|car) can i afford, how much (?:paint|carpet|flooring|concrete|wallpaper|fabric|mulch|gravel) (?:do|will) i need, split the bill, solve for \\w`),
    ],
    needs: [FIGURES],
    score: 0.6,
  },
];
