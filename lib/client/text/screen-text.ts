import type { IntlMessageFormat } from "intl-messageformat";
import type { Locale } from "@/lib/protocol/locale";
import type english from "./locales/en.json";

export type TextKey = keyof typeof english;

/** Plain text, or a message that the server has parsed, so that the browser needs no parser. */
export type Compiled = string | ReturnType<IntlMessageFormat["getAst"]>;

/** Some or all of the screen's messages, in one language. */
export interface ScreenText {
  locale: Locale;
  messages: Partial<Record<TextKey, Compiled>>;
  /** A regular expression for each of the server's English sentences that `messages` translates. */
  patterns?: [TextKey, string][];
}

/** Keys that begin with one of these names are sent only when their screen is opened. The rest come with every page. */
export const PARTS = ["settings", "civic", "insights", "sign_in"] as const;
export type TextPart = (typeof PARTS)[number];
