// The empty screen promises what each example shows, so the shipped encoder must keep that promise in every language.
import { afterAll, describe, expect, test } from "vitest";
import { compileText } from "@/app/text/compile-text";
import { createDetector } from "@/lib/clarification/gaps/create-detector";
import { createEncoder } from "@/lib/encoder/create-encoder";
import { LOCALES } from "@/lib/protocol/locale";

const encoder = createEncoder();
const detector = createDetector({ encoder, threshold: 0.4, minQueryLength: 10 });
await encoder.settled();
afterAll(() => encoder.close());

describe.each(LOCALES)("in %s", (locale) => {
  async function send(example: string) {
    const { messages } = await compileText(locale);
    return detector.detect({ message: messages[`welcome.chat.${example}.prompt`], history: [] });
  }

  test.each([
    ["detail", "chips"],
    ["place", "location_picker"],
    ["person", "chips"],
  ])("the %s example gets a card with %s", async (example, type) => {
    expect(await send(example)).toMatchObject({ outcome: "ask", locale, question: { type } });
  });

  test("the clear example is answered", async () => {
    expect(await send("clear")).toMatchObject({ outcome: "answer" });
  });
});
