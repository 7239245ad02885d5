import { anyOf } from "../text/phrases";
import type { Detail, DomainRule } from "./domain-rule";
import { DESTINATION } from "./everyday-details";
import { PLACE } from "./place";

const JURISDICTION: Detail = {
  ...PLACE,
  missing: "which country or state's rules apply",
  question: "Which country or state are you asking about?",
  why: "The rules differ by country, and often by state or province.",
  plain: "Which country or state's law applies to you?",
  costly: true,
};

const ASKS = anyOf(
  `^(?:what|when|how|is|are|am|can|do|does|will|may|at what|who|where|which|should|must), (?:can|do|am|should|must) i, is (?:it|that|this), what are my`,
);
const IN_THEORY =
  anyOf(`why, history, origin, pros and cons, arguments?, effects?, affects?, impact, explain, define, mean(?:s|ing)?, differen\\w+, compared?, versus, vs, essay, ethical, in chess, calculate,
  ^what is an?, ^what is (?:\\S+ ){1,2}tax$(?<!the \\S+ tax), lowest, highest, youngest, ^should (?:the|there|we), how (?:does|do) (?:an? |the )?(?:\\S+ ){1,3}work, \\d+ (?:%|percent)`);

export const LAW_RULES: DomainRule[] = [
  {
    when: [
      anyOf(`minimum wage, (?:drinking|voting|driving|smoking|gambling|retirement|pension|legal|school leaving) age, age of (?:consent|majority), speed limit, statute of limitations,
        (?:legal|blood) (?:alcohol )?limit, (?:sales|income|property|corporate|inheritance|capital gains) tax(?= rates?| brackets?|$), (?:tax|vat|gst) (?:rates?|brackets?|deadline|allowance), standard deduction`),
    ],
    unless: IN_THEORY,
    needs: [JURISDICTION],
    score: 0.65,
  },
  {
    when: [
      ASKS,
      anyOf(`(?:is|are) (?:\\S+ ){1,4}(?:legal|illegal|against the law|a crime)(?= (?:to|for|here|now|yet|if|without)|$), (?:can|may) (?:i|you|we) legally, legally (?:allowed|required|drink|drive|work),
        how old (?:do|must|should) (?:i|you) (?:have to |need to )?be to, (?:at )?what age can (?:i|you) (?:legally|drive|vote|drink|retire|get married|buy|leave),
        (?:can|may) (?:my|a) (?:landlord|employer|boss) (?:\\S+ )?(?:evict|fire|raise|enter|keep|withhold|force|make|cut|charge|refuse|kick),
        my rights as an? (?:tenant|renter|employee|worker), how much notice, (?:penalty|fine|punishment) for (?:speeding|driving|drunk|dui|shoplifting|littering|not),
        (?:maternity|paternity|parental|sick|annual|paid) leave (?:do|am|can) i, how long is (?:maternity|paternity|parental) leave, entitled to,
        do i need a (?:permit|licen[cs]e), (?:file|apply) for (?:a )?(?:divorce|bankruptcy|unemployment|benefits|citizenship|passport),
        register (?:to vote|a business|a company|my car), (?:get|renew) (?:a|my) (?:passport|(?:drivers? |driving )licen[cs]e), renew my licen[cs]e$,
        (?:when|deadline) .*(?:tax(?:es)?|tax returns?) due, (?:file|pay|do) (?:my )?tax(?:es)?, how much (?:income )?tax, how much .* in taxes, tax deductible, taxable`),
    ],
    unless: IN_THEORY,
    needs: [JURISDICTION],
    score: 0.55,
  },
  {
    when: [anyOf("(?<!why )do (?:i|we) need a visa")],
    needs: [
      { ...DESTINATION, givenByTopic: false },
      {
        id: "passport",
        missing: "which passport you hold",
        question: "Which country's passport do you hold?",
        why: "Visa rules depend on both your nationality and your destination.",
        plain: "What is your nationality?",
        givenBy: [anyOf("passport, citizens?, national, as an?, i am (?:an?|from), from")],
      },
    ],
    score: 0.6,
  },
];
