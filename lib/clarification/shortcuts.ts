import { AppError } from "@/lib/protocol/app-error";
import type { Clarification } from "@/lib/protocol/clarification";
import type { Option } from "@/lib/protocol/question";
import { fold } from "@/lib/protocol/search-terms";
import type { Input } from "./hear-reply";
import { isPhrase } from "./locales/phrases";
import { wordingFor } from "./locales/wording";

/** The shortcut that approves a tool from now on. */
export const ALWAYS = "always";

/** The shortcut that was clicked, or typed exactly. No model reads one, since it can grant more than a yes does. */
export function chosenShortcut({ shortcuts, locale = "en" }: Clarification, input: Input): Option | undefined {
  if (!shortcuts || input.type === "skip") return undefined;
  if (input.type === "typed") {
    const { text } = input;
    const saysAlways = !/[?？¿]/.test(text) && (isPhrase("always", text, locale) || isPhrase("always", text, "en"));
    return shortcuts.find(({ value, label }) => fold(label) === fold(text.trim()) || (value === ALWAYS && saysAlways));
  }
  const clicked = input.answers.shortcut;
  const found = shortcuts.find(({ value }) => value === clicked);
  if (found || clicked === undefined) return found;
  const offered = wordingFor("en").either(shortcuts.map(({ value }) => `"${value}"`));
  throw new AppError("invalid_request", `That shortcut was not offered. Choose ${offered}.`);
}
