import type { Finding } from "./finding";
import type { Request } from "./read-request";
import { bareNumber } from "./rules/bare-number";
import { danglingPointer } from "./rules/dangling-pointer";
import { danglingPronoun } from "./rules/dangling-pronoun";
import { fragment } from "./rules/fragment";
import { missingDetail } from "./rules/missing-detail";
import { missingMaterial } from "./rules/missing-material";
import { severalSenses } from "./rules/several-senses";
import { unnamedSubject } from "./rules/unnamed-subject";

const rules = [
  bareNumber,
  missingMaterial,
  missingDetail,
  severalSenses,
  danglingPronoun,
  danglingPointer,
  unnamedSubject,
  fragment,
];

export const applyRules = (request: Request): Finding[] => rules.flatMap((rule) => rule(request));
