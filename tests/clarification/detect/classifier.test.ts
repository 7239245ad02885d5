import { expect, test, vi } from "vitest";
import { detect, encoderOff, turns } from "./detect";

const UNLISTED = "Who was the first woman to serve as chief justice?";

test("a gap that no rule lists is still named", async () => {
  const detection = await detect(UNLISTED);
  expect(detection).toMatchObject({ outcome: "ask", kind: "missing_place" });
  expect(detection.reasons[0]).toContain("classifier");
});

test.each([
  [UNLISTED, [], 1],
  [UNLISTED, turns("Explain how judges are chosen", "By a commission."), 0],
  ["hi", [], 0],
  ["fix this code", [], 0],
  ["What is the capital of France?", [], 0],
  ["Explain quantum computing in simple terms", [], 0],
  ["Describe the mill by the river. ".repeat(50), [], 0],
])("the encoder runs only where it could change the outcome (%#)", async (message, history, calls) => {
  const embed = vi.fn(encoderOff.embed);
  await detect(message, { history }, { encoder: { ...encoderOff, embed } });
  expect(embed).toHaveBeenCalledTimes(calls);
});
