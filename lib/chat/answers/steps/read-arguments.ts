import { z } from "zod";
import { LIMITS } from "@/lib/protocol/limits";

const inputSchema = z.record(z.string(), z.unknown());

/** A call's arguments, if they are a JSON object within the limit. Models send nothing for a tool that takes none. */
export function readArguments(json: string): Record<string, unknown> | undefined {
  if (json.length > LIMITS.toolArgumentChars) return undefined;
  try {
    const input = inputSchema.parse(JSON.parse(json.trim() || "{}"));
    // Nesting that is too deep to write out again throws here.
    return sameSpelling(input) ? input : undefined;
  } catch {
    return undefined;
  }
}

/** What a person approves. Marks that reorder text are spelled out, so that what is shown is what runs. */
export const showArguments = (input: Record<string, unknown>): string =>
  JSON.stringify(input).replace(/[\u202A-\u202E\u2066-\u2069]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

/** The same text for equal arguments, whatever the order of their keys. */
export const sameSpelling = (input: unknown): string =>
  JSON.stringify(input ?? null, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
