import { setImmediate } from "node:timers/promises";

const CHUNK_CHARS = 64 * 1024;

/** The next pieces are made only when the client has room for them. A failure breaks the download off. */
export function toByteStream(pieces: AsyncIterator<string, unknown>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      // SQLite answers at once, so a fast client would otherwise keep the event loop.
      await setImmediate();
      let text = "";
      let done = false;
      while (!done && text.length < CHUNK_CHARS) {
        const next = await pieces.next();
        if (next.done) done = true;
        else text += next.value;
      }
      controller.enqueue(Buffer.from(text));
      if (done) controller.close();
    },
  });
}
