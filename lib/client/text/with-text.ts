import { requestJson } from "../request";
import { addText, currentText } from "./current-text";
import type { ScreenText, TextPart } from "./screen-text";

/** Fetches a screen's messages beside its code, and gives the code once both are here. */
export async function withText<T>(part: TextPart, code: Promise<T>): Promise<T> {
  const { locale, messages } = currentText();
  const isHere = Object.keys(messages).some((key) => key.startsWith(`${part}.`));
  const [loaded] = await Promise.all([
    code,
    isHere || requestJson<ScreenText>(`/text/${locale}/${part}`).then(addText),
  ]);
  return loaded;
}
