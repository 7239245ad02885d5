import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import type { OpenAiJson } from "../chat-model";
import { wholeJson } from "../whole-json";
import { chunkSchema, type Choice, type Page } from "./chunk-schema";
import { Crowd } from "./crowd";
import type { Send } from "./open-client";
import { OutputMeter } from "./output-meter";
import { asCompletion, parseReply } from "./read-json";
import { ServerFault } from "./server-fault";
import { Watchdog } from "./watchdog";

export interface Timeouts {
  firstTokenMs: number;
  idleMs: number;
}

export interface Chunk {
  raw: OpenAiJson;
  choices: Choice[];
  /** The pages behind [1], [2] and so on. Servers that send them send the whole list again with each chunk. */
  citations: Page[] | undefined;
}

/** How long a server gets to send its usage and close, once the answer is whole. */
const CLOSING_MS = 2000;
/** Events that have already arrived need no wait, so without a pause a fast model would keep every other request out. */
const EVENTS_PER_TURN = 128;

const crowd = new Crowd();

function toChunk(raw: OpenAiJson): Chunk {
  const { choices, citations, search_results } = chunkSchema.safeParse(raw).data ?? {};
  const titled = (page: Page) => search_results?.find((result) => result?.url === page.url) ?? page;
  return { raw, choices: choices ?? [], citations: (citations ?? search_results)?.map((page) => titled(page ?? {})) };
}

const hasOutput = ({ delta }: Choice) =>
  Boolean(delta?.content || delta?.reasoning || delta?.images.length || delta?.tool_calls || delta?.refusal);

/** Some servers ignore `stream` and send one completion. */
function completionAsChunk(text: string): Chunk {
  const completion = asCompletion(parseReply(text));
  const choices = completion.choices.map(({ message, finish_reason, ...choice }) => ({
    ...choice,
    delta: message,
    finish_reason: finish_reason ?? "stop",
  }));
  return toChunk({ ...completion, object: "chat.completion.chunk", choices });
}

/** Reading to the end, where cancelling would close the connection, lets the next request use it. */
async function drain(pieces: AsyncIterator<Uint8Array>) {
  while (!(await pieces.next()).done);
}

/** The chunks of some events, up to the first that ends the stream or is a fault. */
function parseEvents(events: string[], isLastRead: boolean): { chunks: Chunk[]; done?: true; fault?: ServerFault } {
  const chunks: Chunk[] = [];
  for (const data of events) {
    if (data.startsWith("[DONE]")) return { chunks, done: true };
    if (isLastRead && !wholeJson(data)) break;
    try {
      const chunk = toChunk(parseReply(data));
      if (chunk.choices.some(({ finish_reason }) => finish_reason === "error")) throw new ServerFault("cut");
      chunks.push(chunk);
    } catch (fault) {
      if (fault instanceof ServerFault) return { chunks, fault };
      throw fault;
    }
  }
  return { chunks };
}

/**
 * One streamed call. It returns only after a whole answer, and otherwise throws. Chunks that arrive together are given
 * together, so that a busy server does its work once for all of them.
 */
export async function* readChunks(
  send: Send,
  body: OpenAiJson,
  timeouts: Timeouts,
  signal: AbortSignal | undefined,
): AsyncGenerator<Chunk[]> {
  const watchdog = new Watchdog(timeouts.firstTokenMs, signal);
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => void (data.trim() && events.push(data)) });
  const decoder = new TextDecoder();
  const unfinished = new Set<number>();
  const meter = new OutputMeter();
  let sincePause = 0;
  let pieces: AsyncIterator<Uint8Array, undefined> | undefined;
  /** The body so far, until it proves to be a stream of events. */
  let plain: string | null = "";
  let [started, finished, done] = [false, false, false];

  crowd.size++;
  try {
    pieces = (await send("/chat/completions", body, watchdog.signal))[Symbol.asyncIterator]();
    for (let ended = false; !ended && !done;) {
      const restMs = started && !finished ? crowd.restMs() : 0;
      if (restMs > 0) {
        watchdog.paused = true;
        await sleep(restMs);
        watchdog.paused = false;
      }
      const read = await pieces.next().catch(() => {
        signal?.throwIfAborted();
        if (finished) return undefined;
        watchdog.signal.throwIfAborted();
        throw new ServerFault("cut");
      });
      ended = !read?.value;
      // The blank line lets out a last event that the server did not end with one.
      const text = ended ? "\n\n" : decoder.decode(read?.value, { stream: true });
      parser.feed(text);
      plain = events.length > 0 || plain === null ? null : plain + text;
      meter.addBytes(read?.value?.length ?? 0);

      while (events.length > 0 && !done) {
        const { chunks, fault, ...parsed } = parseEvents(events.splice(0, EVENTS_PER_TURN), ended);
        const choices = chunks.flatMap((chunk) => chunk.choices);
        for (const choice of choices) {
          if (choice.finish_reason) unfinished.delete(choice.index ?? 0);
          else if (hasOutput(choice)) unfinished.add(choice.index ?? 0);
          started ||= hasOutput(choice) || Boolean(choice.finish_reason);
        }
        finished = started && unfinished.size === 0;
        watchdog.paused = true;
        yield chunks;
        meter.addEvent(choices);
        if (fault) throw fault;
        done = parsed.done ?? false;
        if ((sincePause += chunks.length) >= EVENTS_PER_TURN) sincePause = await setImmediate(0);
        watchdog.paused = false;
        signal?.throwIfAborted();
        if (finished) watchdog.allow(Math.min(CLOSING_MS, timeouts.idleMs));
        else if (started && choices.length > 0) watchdog.allow(timeouts.idleMs);
      }
    }
    if (plain !== null) {
      const whole = completionAsChunk(plain.startsWith(":") ? "" : plain);
      yield [whole];
      meter.addEvent(whole.choices);
    } else if (!started) throw new ServerFault("empty");
    else if (!finished && !done) throw new ServerFault("cut");
  } finally {
    crowd.size--;
    watchdog.paused = false;
    if (done) watchdog.allow(CLOSING_MS);
    const closing = pieces && (done ? drain(pieces) : pieces.return?.());
    void Promise.allSettled([closing]).then(() => watchdog.release());
  }
}
