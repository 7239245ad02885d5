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
  labels: { yes: string; no: string };
}

/** They are worked out and never stored, so a card from an earlier release follows them too. */
export const rulesFor = ({ mode, next_action, locale }: Clarification): CardRules => ({
  takesAnything: mode === "chat",
  mayGuess: mode !== "action",
  needsConsent: next_action?.type === "delete_conversation",
  labels: wordingFor(locale).card,
});
