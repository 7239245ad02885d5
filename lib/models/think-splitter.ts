import type { ModelEvent } from "./chat-model";
import { heldBack } from "./held-back";

const PAIRS = {
  "<think>": "</think>",
  "<thinking>": "</thinking>",
  "<thought>": "</thought>",
  "<reasoning>": "</reasoning>",
  "[THINK]": "[/THINK]",
  "◁think▷": "◁/think▷",
  "<seed:think>": "</seed:think>",
  "<|begin_of_thought|>": "<|end_of_thought|>",
  "<|START_THINKING|>": "<|END_THINKING|>",
};
const OPENING = Object.keys(PAIRS);
const CLOSING = Object.values(PAIRS);
const TAGS = [...OPENING, ...CLOSING];

const anyOf = (tags: string[]) => tags.map((tag) => tag.replace(/[[\]|]/g, "\\$&")).join("|");
const CLOSING_TAG = new RegExp(anyOf(CLOSING));
const TAG_OR_BACKTICK = new RegExp(`\`|${anyOf(TAGS)}`, "g");
const TAG_START = /[<[◁]/;
/** Thinking ends with its last sentence. A tag in the middle of one, or after an opening quote, is being talked about. */
const MID_SENTENCE = /(?:[^\s.!?…。！？] |[“‘«「『(\p{sc=Han}\p{sc=Hiragana}]|(?:^|[\s(=[])["'*_]{1,2})$/u;
const LOOK_BEHIND = 4;

/**
 * `unsure` is text that a lone closing tag may yet turn into reasoning: some chat templates write the opening tag into
 * the prompt. `gap` is the white space between the reasoning and the answer.
 */
type Phase = "start" | "thinking" | "unsure" | "gap" | "answer";

/** Sorts streamed text into reasoning and answer, however the chunks divide the tags. */
export class ThinkSplitter {
  private phase: Phase = "start";
  private pending = "";
  private indent = "";
  private inCode = false;
  /** The end of the text that has been let through while unsure. */
  private before = "";

  push(chunk: string): ModelEvent[] {
    const events: ModelEvent[] = [];
    let text = this.pending + chunk;
    this.pending = "";
    while (text) text = this.step(text, events);
    return events;
  }

  /** The server sends reasoning as a field, so any tag in the text is part of the answer. */
  reasoningCameApart(): void {
    if (this.phase === "start" && !this.pending) this.phase = "gap";
  }

  end(): ModelEvent[] {
    const text = this.pending && (this.phase === "start" ? this.indent : "") + this.pending;
    return text ? [{ type: this.phase === "thinking" ? "reasoning" : "text", text }] : [];
  }

  /** Takes what it can, and returns what is left for the next phase. */
  private step(text: string, events: ModelEvent[]): string {
    switch (this.phase) {
      case "start":
        return this.readStart(text);
      case "thinking":
        return this.readThinking(text, events);
      case "unsure":
        return this.readUnsure(text, events);
      case "gap":
        if (text.trim()) this.phase = "answer";
        return text.trimStart();
      case "answer":
        events.push({ type: "text", text });
        return "";
    }
  }

  private readStart(text: string): string {
    const rest = text.trimStart();
    this.indent += text.slice(0, text.length - rest.length);
    const tag = TAGS.find((candidate) => rest.startsWith(candidate));
    if (tag) {
      this.phase = OPENING.includes(tag) ? "thinking" : "gap";
      return rest.slice(tag.length);
    }
    if (TAGS.some((candidate) => candidate.startsWith(rest))) {
      this.pending = rest;
      return "";
    }
    this.phase = "unsure";
    return this.indent + rest;
  }

  private readThinking(text: string, events: ModelEvent[]): string {
    const tag = CLOSING_TAG.exec(text);
    const thought = tag ? text.slice(0, tag.index) : this.holdBack(text, CLOSING);
    if (thought) events.push({ type: "reasoning", text: thought });
    if (!tag) return "";
    this.phase = "gap";
    return text.slice(tag.index + tag[0].length);
  }

  private readUnsure(text: string, events: ModelEvent[]): string {
    for (const { 0: mark, index } of text.matchAll(TAG_OR_BACKTICK)) {
      if (mark === "`") this.inCode = !this.inCode;
      else if (OPENING.includes(mark)) {
        // An opening tag this late is an answer that talks about the tags.
        this.phase = "answer";
        return text;
      } else if (!this.inCode && !MID_SENTENCE.test(this.endOf(text, index))) {
        if (index > 0) events.push({ type: "text", text: text.slice(0, index) });
        events.push({ type: "text_was_reasoning" });
        this.phase = "gap";
        return text.slice(index + mark.length);
      }
    }
    const safe = this.holdBack(text, TAGS);
    this.before = this.endOf(safe, safe.length);
    if (safe) events.push({ type: "text", text: safe });
    return "";
  }

  private endOf(text: string, index: number): string {
    return (this.before + text.slice(Math.max(0, index - LOOK_BEHIND), index)).slice(-LOOK_BEHIND);
  }

  private holdBack(text: string, tags: string[]): string {
    const end = text.length - (TAG_START.test(text) ? heldBack(text, tags) : 0);
    this.pending = text.slice(end);
    return text.slice(0, end);
  }
}
