import type { Detail } from "../domains/domain-rule";
import {
  CHOICES,
  DESTINATION,
  DEVICE,
  DISH,
  ITEM,
  MEASURE,
  PROBLEM,
  PURPOSE,
  TASK,
  VEHICLE,
  WHEN,
} from "../domains/everyday-details";
import { MEDICINE, SYMPTOMS } from "../domains/medicine";
import { FIGURES } from "../domains/money";
import { NEARBY, PLACE } from "../domains/place";
import { LANGUAGE } from "../domains/programming";

export const CLEAR = "clear";

const REFERENT: Detail = {
  id: "referent",
  kind: "dangling_reference",
  missing: "which one is meant",
  question: "Which one do you mean, by name or title?",
  why: "You seem to have a particular one in mind, and nothing in this chat says which.",
  plain: "What is the name of the thing you're asking about?",
  givenByName: true,
};

const MATERIAL: Detail = {
  id: "material",
  kind: "missing_material",
  missing: "what the text or code is",
  question: "Could you paste what you'd like me to work on?",
  why: "I can only see what is in this chat, and nothing came with your message.",
  plain: "Can you copy the text, code or data into your next message?",
};

/** What the classifier can find missing. Each key names a file in `training/ask/pairs`. */
export const DETAIL_OF_LABEL: ReadonlyMap<string, Detail> = new Map(
  Object.entries({
    place: PLACE,
    nearby: NEARBY,
    referent: REFERENT,
    choices: CHOICES,
    destination: DESTINATION,
    device: DEVICE,
    dish: DISH,
    figures: FIGURES,
    item: ITEM,
    language: LANGUAGE,
    medicine: MEDICINE,
    problem: PROBLEM,
    purpose: PURPOSE,
    symptoms: SYMPTOMS,
    task: TASK,
    measure: MEASURE,
    when: WHEN,
    material: MATERIAL,
    vehicle: VEHICLE,
  }),
);
