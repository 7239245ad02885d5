import type { Clarification } from "@/lib/protocol/clarification";
import { wordingFor } from "./locales/wording";

/** Which replies the asking mode can use. The reducer sees only these rules, and never the mode or the language. */
export interface CardRules {
  /** Words that are none of the options will do, and so will several options. Only a language model can use those. */
  takesAnything: boolean;
  /** It goes on with a best guess after a skip. Otherwise a skip cancels it. */
  mayGuess: boolean;
  /** A yes destroys something, so only a plain one counts. */
  needsConsent: boolean;
  /** A yes with a condition will do. A tool can be told only yes or no. */
  takesCondition: boolean;
  /** A number, an address or a path that stands alone is the answer, as it can only be for a tool's field. */
  takesBareValue: boolean;
  /** A language model may read the reply. An MCP server writes part of an approval's card, and could steer one. */
  trustsLanguageModel: boolean;
  /** One question takes several of its options. */
  takesSeveral: boolean;
  /** On a yes/no question, a no is an answer like any other, and cancels nothing. */
  takesNo: boolean;
  labels: { yes: string; no: string };
}

/** The rules are derived from the card and never stored, so they also apply to cards from an earlier release. */
export const rulesFor = ({ mode, next_action, tool, locale }: Clarification): CardRules => ({
  takesAnything: mode === "chat",
  mayGuess: mode !== "action",
  needsConsent: next_action?.type === "delete_conversation",
  takesCondition: !tool,
  takesBareValue: tool !== undefined,
  trustsLanguageModel: tool?.asks !== "approval",
  takesSeveral: tool?.asks === "several",
  takesNo: tool?.asks === "detail",
  labels: wordingFor(locale).card,
});
