import { anyOf } from "../text/phrases";
import { SPOKEN_LANGUAGES } from "../words/names";
import type { Detail } from "./domain-rule";

function detail(
  id: string,
  missing: string,
  [question, why, plain]: [string, string, string],
  more?: Partial<Detail>,
): Detail {
  return { id, missing, question, why, plain, givenByTopic: true, ...more };
}

export const DESTINATION = detail(
  "destination",
  "where you are going",
  [
    "Where are you going?",
    "Times, prices and plans all depend on the destination.",
    "Which city or country is the trip to?",
  ],
  { givenByName: true },
);

export const ORIGIN = detail(
  "origin",
  "where you are starting from",
  [
    "Where are you starting from?",
    "Distance, time and price depend on where the journey begins.",
    "Which city will you leave from?",
  ],
  { fact: "place", givenBy: [anyOf("from, between, i am in, i live in")] },
);

export const DISH = detail("dish", "what you are cooking", [
  "What are you cooking?",
  "Times, temperatures and amounts differ for every dish.",
  "Which food or recipe is this for?",
]);

export const ITEM = detail(
  "item",
  "which item it is about",
  [
    "Which item are you asking about?",
    "Sizes, prices and fit depend on what the item is.",
    "What is the thing you have in mind, and its make or model if it has one?",
  ],
  { givenByName: true },
);

export const DEVICE = detail(
  "device",
  "which device, app or account",
  [
    "Which device, app or account is this for?",
    "The steps are different for each one.",
    "Are you using an iPhone, Windows, Gmail or something else?",
  ],
  { givenByName: true },
);

export const VEHICLE = detail(
  "vehicle",
  "which car it is about",
  [
    "What is the make, model and year of your car?",
    "The right part or setting differs from one model to the next.",
    "Which car do you drive?",
  ],
  { givenByName: true },
);

export const CHOICES = detail(
  "choices",
  "what the choices are",
  [
    "What are you choosing between?",
    "I can't weigh the options until I know what they are.",
    "Which things should I compare?",
  ],
  { givenBy: [anyOf("or, vs, versus")], givenByName: true },
);

export const PURPOSE = detail("purpose", "what it should say", [
  "What should it be about?",
  "Without a subject, I could only give you an empty template.",
  "In a few words, what do you want it to say?",
]);

export const BEHAVIOUR = detail("purpose", "what it should do", [
  "What should the code do?",
  "I can't write it until I know its job.",
  "What goes in, and what should come out?",
]);

export const PROBLEM = detail("problem", "what is going wrong", [
  "What isn't working, and what happens when you try?",
  "The fix depends on what is failing and how.",
  "What were you doing, and what did you see?",
]);

export const FAULT = detail("problem", "what exactly is going wrong", [
  "What exactly does it do, and when did that start?",
  "Many different faults fit that description, and each has its own fix.",
  "What do you see or hear when it goes wrong?",
]);

export const OCCASION = detail("occasion", "what the occasion is", [
  "What is the occasion?",
  "What suits one event would be out of place at another.",
  "Where are you going, and what for?",
]);

export const RECIPIENT = detail("recipient", "who the gift is for", [
  "Who is the gift for, and what do they like?",
  "A good gift depends on the person who gets it.",
  "Who are you buying for?",
]);

export const NEEDS = detail("needs", "what it is for and the budget", [
  "What will you use it for, and what is your budget?",
  "The right choice depends on what you need from it and what you can spend.",
  "What do you need it to do, and how much can you spend?",
]);

export const BIRTH_DATE = detail(
  "birth_date",
  "the date of birth",
  [
    "When is your birthday?",
    "The answer is worked out from that date, and I don't have it.",
    "On which day and month were you born?",
  ],
  { givenBy: [anyOf("born, birthday is")] },
);

export const TASK = detail("task", "what you are working on", [
  "What are you working on?",
  "Useful advice depends on what you are trying to get done.",
  "What is the task, in a sentence?",
]);

export const WHEN = detail(
  "when",
  "what it is for and when",
  [
    "What is it for, and when?",
    "I need the occasion and a day or time before I can help with it.",
    "What is happening, and on which day and at what time?",
  ],
  { givenBy: [anyOf("\\d\\S*, noon, midnight, how")] },
);

export const MEASURE = detail("measure", "what the number measures", [
  "What does the number measure, and in which unit?",
  "The same number can be fine for one thing and a worry for another.",
  "What is it a reading of?",
]);

export const TARGET_LANGUAGE = detail(
  "target_language",
  "which language to translate into",
  [
    "Which language should I translate it into?",
    "You gave me the words, but not the language you want.",
    "What language do you want it in?",
  ],
  {
    options: [
      ["Spanish", "Español"],
      ["French", "Français"],
      ["German", "Deutsch"],
      ["Chinese", "Mandarin, in simplified characters"],
    ],
    givenBy: [anyOf(`${SPOKEN_LANGUAGES}, (?:in|into|to) \\S+$, into, language`)],
    givenByTopic: false,
    givenByName: true,
  },
);

export const TIME_ZONE = detail("time_zone", "which time zone", [
  "Which time zones should I convert between?",
  "A time can only be converted when both zones are known.",
  "Where is that time, and where do you want it for?",
]);
