import { isPhrase } from "../../locales/phrases";
import type { Stage } from "../stage";

export const metaPhrase: Stage = ({ text }) => (isPhrase("meta", text) ? { intent: "META" } : undefined);

/** The words on the card's own buttons, and their plainest variants, in any of the languages. */
export const fixedPhrase: Stage = ({ text, question: { options, type } }) => {
  if (isPhrase("skip", text)) return { intent: "SKIP" };
  if (options.length > 0 && isPhrase("show_all", text))
    return { intent: "OPTION_SELECTED", selected: options.map((_, option) => option) };
  if (options.length > 0 && type !== "location_picker" && isPhrase("neither", text))
    return { intent: "NO", neither: true };
  if (isPhrase("no", text)) return { intent: "NO" };
  return isPhrase("yes", text) && !/[?？]/.test(text) ? { intent: "YES" } : undefined;
};
