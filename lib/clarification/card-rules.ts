import type { Clarification } from "@/lib/protocol/clarification";
import { wordingFor } from "./locales/wording";

/** What whoever asked can go on with. It is all that the reducer knows of them, and of the card's language. */
export interface CardRules {
  /** Words that are none of the options will do, and so will several options. Only a language model can use those. */
  takesAnything: boolean;
  /** It goes on with a best guess after a skip. Otherwise a skip cancels it. */
  mayGuess: boolean;
  /** A yes destroys something, so only a plain one counts. */
  needsConsent: boolean;
  /** One question takes several of its options. */
  takesSeveral: boolean;
  /** On a yes/no question, a no is an answer like any other, and cancels nothing. */
  takesNo: boolean;
  labels: { yes: string; no: string };
}

/** They are worked out and never stored, so a card from an earlier release follows them too. */
export const rulesFor = ({ mode, next_action, tool, locale }: Clarification): CardRules => ({
  takesAnything: mode === "chat",
  mayGuess: mode !== "action",
  needsConsent: next_action?.type === "delete_conversation",
  takesSeveral: tool?.asks === "several",
  takesNo: tool?.asks === "detail",
  labels: wordingFor(locale).card,
});
