import { z } from "zod";
import { heldBack } from "../../held-back";
import { wholeJson } from "../../whole-json";
import type { JobEvent } from "./messages";

export const CALL_TAGS = { open: "<tool_call>", close: "</tool_call>" };

const callSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });

function readCall(json: string): JobEvent | undefined {
  const call = callSchema.safeParse(wholeJson(json)).data;
  if (!call) return undefined;
  const given = call.arguments ?? {};
  return { type: "tool_call", name: call.name, arguments: typeof given === "string" ? given : JSON.stringify(given) };
}

/** Sorts streamed text into answer and tool calls, however the chunks divide it. What is no call stays text. */
export class CallSplitter {
  private pending = "";
  private inCall = false;

  push(chunk: string): JobEvent[] {
    const events: JobEvent[] = [];
    this.pending += chunk;
    for (;;) {
      const tag = this.inCall ? CALL_TAGS.close : CALL_TAGS.open;
      const at = this.pending.indexOf(tag);
      if (at < 0) break;
      events.push(...this.take(at, tag));
      this.inCall = !this.inCall;
    }
    if (!this.inCall) events.push(...this.take(this.pending.length - heldBack(this.pending, [CALL_TAGS.open])));
    return events;
  }

  /** A call needs no closing tag if its JSON is whole. */
  end(): JobEvent[] {
    return this.take(this.pending.length);
  }

  private take(length: number, tag = ""): JobEvent[] {
    const text = this.pending.slice(0, length);
    this.pending = this.pending.slice(length + tag.length);
    if (this.inCall) return [readCall(text.trim()) ?? { type: "text", text: CALL_TAGS.open + text + tag }];
    return text ? [{ type: "text", text }] : [];
  }
}
