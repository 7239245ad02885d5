import type { Assumption } from "@/lib/protocol/question";
import type { Gap } from "./detection";
import type { Request } from "./read-request";

export type GapKind =
  "fragment" | "missing_material" | "dangling_reference" | "several_senses" | "missing_place" | "missing_detail";

/** One thing that may be missing from a request. */
export interface Finding extends Gap {
  kind: GapKind;
  /** How likely it is that no useful answer exists without a reply. */
  score: number;
  reason: string;
  /** A wrong guess could cost health or money. */
  costly?: boolean;
  /** A reading to answer with, if no question is asked. */
  guess?: { reading: string; assumption: Assumption };
  /** The guess comes from a note or a remembered fact, so there is nothing to ask. */
  known?: boolean;
}

export type Rule = (request: Request) => Finding[];
