import { anyOf, oneOf } from "../text/phrases";
import type { Detail, DomainRule } from "./domain-rule";

const DRUG =
  oneOf(`ibuprofen, paracetamol, acetaminophen, aspirin, tylenol, advil, motrin, aleve, calpol, nurofen, benadryl, zyrtec, claritin, melatonin, insulin, naproxen,
  codeine, morphine, warfarin, metformin, prednisone, caffeine, creatine, magnesium, zinc, iron, vitamin \\S+, cough syrup, \\w+(?:cillin|mycin|azole|statin|pril|olol|azepam|oxetine|tidine|adine|izine|amine|aline)`);
const DOSE = anyOf(
  `dos(?:e|es|age|ing), how (?:much|many|often) (?:\\S+ ){0,3}(?:should|can|do|could|may) (?:i|we|he|she|my \\S+(?: \\S+ old)?) (?:safely )?(?:take|give|have|be taking), how much ${DRUG} (?:for|is safe)`,
);
const MEDICAL = anyOf(
  `dos(?:e|es|age|ing), ${DRUG}, pills?, tablets?, capsules?, medicines?, medications?, meds, mg, ml, drops, painkillers?, ^how (?:much|many|often) (?:should|can|do) i take$`,
);
const CHILD = oneOf("child, kids?, son, daughter, baby, toddler, infant, newborn, children, little one");
const PET = oneOf("dog, cat, puppy, kitten, pet, rabbit, horse");
const AGE_OR_WEIGHT = anyOf(
  "\\S+ (?:years?|months?|weeks?|yrs?) old, \\d+ ?(?:yo|kg|kilos?|lbs?|pounds), aged? \\d+, (?:is|am|turned) \\d+, weighs",
);
const IN_THEORY = anyOf(
  "lethal, radiation, mean(?:s|ing)?, define, difference, calculated?, daily dose of \\S+ (?:quotes|humou?r), ^what is a (?:\\S+ )?dose$",
);

export const MEDICINE: Detail = {
  id: "medicine",
  missing: "which medicine it is about",
  question: "Which medicine is this about?",
  why: "What is safe differs a great deal from one medicine to another.",
  plain: "What is the name on the packet or the bottle?",
  costly: true,
  givenBy: [anyOf(`${DRUG}, dos(?:e|age) of (?!(?:my|the|this|that|it|medicine|medication)(?: |$))\\S+`)],
  givenByName: true,
};

const PATIENT: Detail = {
  id: "patient",
  missing: "who the dose is for",
  question: "Who is the dose for?",
  why: "A dose that is right for an adult can harm a child.",
  plain: "Is the person taking it an adult or a child?",
  options: [
    ["An adult", "18 or older"],
    ["A child", "The dose goes by age and weight"],
    ["An older adult", "Over 65, when doses are often lower"],
  ],
  guess: "An adult",
  givenBy: [
    AGE_OR_WEIGHT,
    anyOf(`adults?, elderly, teen\\w*, wife, husband, mother, father, mom, mum, dad, grand\\w+, ${CHILD}, ${PET}`),
  ],
};

const CHILD_AGE: Detail = {
  id: "age",
  missing: "the child's age and weight",
  question: "How old is the child, and roughly how much do they weigh?",
  why: "Children's doses go by age and weight, and too much can do harm.",
  plain: "What are the child's age and weight?",
  costly: true,
  givenBy: [AGE_OR_WEIGHT],
};

const PET_WEIGHT: Detail = {
  ...CHILD_AGE,
  missing: "how much the animal weighs",
  question: "Roughly how much does your pet weigh?",
  why: "Doses for animals go by weight, and some human medicines are poisonous to them.",
  plain: "How heavy is the animal, in kilos or pounds?",
};

export const SYMPTOMS: Detail = {
  id: "symptoms",
  missing: "what the symptoms are",
  question: "What symptoms do you have, and how long have you had them?",
  why: "What helps, and whether to see a doctor, depends on the symptoms.",
  plain: "What feels wrong, and since when?",
  givenByTopic: true,
};

export const MEDICINE_RULES: DomainRule[] = [
  {
    when: [anyOf(`^how much (?:food )?(?:should|do) i (?:feed|be feeding) my ${PET}(?: a day| per day)?$`)],
    needs: [{ ...PET_WEIGHT, costly: false, why: "Portions go by an animal's weight." }],
    score: 0.5,
  },
  { when: [DOSE, MEDICAL, anyOf(PET)], needs: [MEDICINE, PET_WEIGHT], score: 0.65 },
  { when: [DOSE, MEDICAL, anyOf(CHILD)], needs: [MEDICINE, CHILD_AGE], score: 0.65 },
  { when: [DOSE, MEDICAL, anyOf("give")], needs: [MEDICINE, { ...PATIENT, costly: true }], score: 0.6 },
  { when: [DOSE, MEDICAL], unless: IN_THEORY, needs: [MEDICINE], score: 0.7 },
  { when: [DOSE, anyOf(DRUG)], unless: IN_THEORY, needs: [PATIENT], score: 0.3 },
  {
    when: [
      anyOf(
        `(?:my|the|these|this) (?:new )?(?:medications?|medicines?|meds|pills?|tablets|prescription), ^what are the side effects$`,
      ),
      anyOf(
        "side effects, alcohol, drink, safe, together, stop taking, missed, with food, interacts?, pregnant, drive",
      ),
    ],
    needs: [MEDICINE],
    score: 0.5,
  },
  {
    when: [
      anyOf(
        "^(?:what (?:medicine|medication|pills?) should i take|should i (?:see|go to|call) (?:a|the) doctor|what is wrong with me|what do my symptoms mean|am i sick)$",
      ),
    ],
    needs: [SYMPTOMS],
    score: 0.65,
  },
];
