import fc from "fast-check";
import { expect, test } from "vitest";
import { readEvents } from "@/lib/client/read-events";

test("events read the same wherever the network cuts their bytes", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: "grapheme" })), fc.integer({ min: 1, max: 9 }), async (texts, size) => {
      const sent = texts.map((text) => ({ event: "delta", data: { text } }));
      const bytes = Buffer.from(
        sent.map(({ data }) => `: ping\n\nevent: delta\ndata: ${JSON.stringify(data)}\n\n`).join(""),
      );
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const read = [];
      await readEvents(new Response(ReadableStream.from(chunks)), (event) => read.push(event));
      expect(read).toEqual(sent);
    }),
    { numRuns: 30 },
  );
});
