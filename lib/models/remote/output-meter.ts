import { LIMITS } from "@/lib/protocol/limits";
import type { Choice } from "./chunk-schema";
import { ServerFault } from "./server-fault";

/** One event, or one reply that is not streamed, is held in memory whole. */
export const MAX_PIECE_BYTES = 16 * 1024 * 1024;
/** Room for the JSON around a token, with its log probabilities. */
const WRAPPING_BYTES_PER_CHAR = 4096;
/** An image counts as the text that would earn room for the largest one. */
const CHARS_PER_IMAGE = MAX_PIECE_BYTES / WRAPPING_BYTES_PER_CHAR;

function charsOf({ delta }: Choice): number {
  const calls = (delta?.tool_calls ?? []).flatMap((call) => [call.function?.name, call.function?.arguments]);
  return [delta?.content, delta?.refusal, delta?.reasoning, ...calls].reduce<number>(
    (sum, value) => sum + (typeof value === "string" ? value : value ? JSON.stringify(value) : "").length,
    (delta?.images.length ?? 0) * CHARS_PER_IMAGE,
  );
}

/** Counts all that a server sends in one call, whether or not it is ever shown, and ends a call that has no end. */
export class OutputMeter {
  private bytes = 0;
  private piece = 0;
  private chars = 0;

  addBytes(count: number): void {
    this.bytes += count;
    this.piece += count;
    const allowed = MAX_PIECE_BYTES + this.chars * WRAPPING_BYTES_PER_CHAR;
    if (this.piece > MAX_PIECE_BYTES || this.bytes > allowed) throw new ServerFault("endless");
  }

  addEvent(choices: Choice[]): void {
    this.piece = 0;
    for (const choice of choices) this.chars += charsOf(choice);
    if (this.chars > LIMITS.answerChars) throw new ServerFault("endless");
  }
}
