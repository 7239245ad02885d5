import { EVERYDAY_RULES } from "../domains/everyday";
import { LAW_RULES } from "../domains/law";
import { MEDICINE_RULES } from "../domains/medicine";
import { MONEY_RULES } from "../domains/money";
import { PLACE_RULES } from "../domains/place";
import { PROGRAMMING_RULES } from "../domains/programming";
import type { Rule } from "../finding";
import { findDetail } from "./find-detail";

const RULES = [MEDICINE_RULES, LAW_RULES, MONEY_RULES, PROGRAMMING_RULES, PLACE_RULES, EVERYDAY_RULES].flat();
/** Keeps a rule's details in their order when findings are ranked. */
const STEP = 0.01;

export const missingDetail: Rule = (request) => {
  const { text } = request;
  if (request.isCut) return [];
  return RULES.filter(({ when, unless }) => when.every((pattern) => pattern.test(text)) && !unless?.test(text)).flatMap(
    ({ needs, score }) => needs.flatMap((detail, index) => findDetail(detail, score - index * STEP, request) ?? []),
  );
};
