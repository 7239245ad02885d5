import type { Finding } from "./finding";
import type { Request } from "./read-request";
import { bareAspect } from "./rules/bare-aspect";
import { bareNumber } from "./rules/bare-number";
import { danglingPlace } from "./rules/dangling-place";
import { danglingPointer } from "./rules/dangling-pointer";
import { danglingPronoun } from "./rules/dangling-pronoun";
import { fragment } from "./rules/fragment";
import { missingDetail } from "./rules/missing-detail";
import { missingMaterial } from "./rules/missing-material";
import { severalSenses } from "./rules/several-senses";
import { unnamedAntecedent } from "./rules/unnamed-antecedent";
import { unnamedSubject } from "./rules/unnamed-subject";

const rules = [
  bareNumber,
  missingMaterial,
  missingDetail,
  severalSenses,
  danglingPronoun,
  danglingPointer,
  danglingPlace,
  unnamedSubject,
  unnamedAntecedent,
  bareAspect,
  fragment,
];

export const applyRules = (request: Request): Finding[] => rules.flatMap((rule) => rule(request));
