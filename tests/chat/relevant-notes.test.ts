import { afterAll, expect, test } from "vitest";
import { relevantNotes } from "@/lib/chat/prompt/relevant-notes";
import { noEncoder } from "@/lib/encoder/no-encoder";
import { createRetriever } from "@/lib/retrieval/create-retriever";
import { silentLogger as logger } from "../support/test-database";

const retriever = createRetriever({ encoder: noEncoder, logger });
afterAll(retriever.close);
const shown = (notes, text: string) => relevantNotes(notes, { text }, retriever, () => 7);

const filler = Array.from({ length: 30 }, (_, n) => ({
  title: `Recipe ${n}`,
  body: "Stir the sauce and serve it warm. ".repeat(12),
}));

test("short notes are all shown", async () => {
  expect(await shown([{ title: "Home", body: "Manitoba" }], "anything")).toEqual(["Home: Manitoba"]);
});

test("of many notes, the ones that bear on the request are shown, and the rest is bounded", async () => {
  const policy = {
    title: "Handbook",
    body: `${"Be kind to the plants.\n\n".repeat(200)}Staff get 31 holidays a year.`,
  };
  const passages = await shown(
    [...filler, policy, { title: "Me", body: "I live in Manitoba" }],
    "How much holiday is there?",
  );
  expect(passages).toContainEqual(expect.stringMatching(/^\[7] Handbook: [^]*31 holidays/));
  expect(passages).toContain("Me: I live in Manitoba");
  expect(passages.join("").length).toBeLessThanOrEqual(3150);
});
