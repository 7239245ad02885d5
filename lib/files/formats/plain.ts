import { decodeText } from "../decode-text";
import type { Outcome } from "../reading";

export function readPlain(data: Uint8Array, convert = (text: string) => text): Outcome {
  const text = decodeText(data);
  if (text === undefined) return { failure: "binary" };
  const gaps = text.includes("\uFFFD") ? ["Some characters could not be read, and stand as \uFFFD."] : [];
  return { sections: [{ text: convert(text) }], gaps };
}
