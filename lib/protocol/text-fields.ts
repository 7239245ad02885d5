import { z } from "zod";

/** Text that may be empty. Going over `max` is a 413, not a 400. */
export const boundedText = (max: number) =>
  z.string().max(max, `is longer than ${max.toLocaleString("en")} characters`);

export const filledText = (max: number) => boundedText(max).regex(/\S/, "must not be blank");

export const idField = z.string().min(1).max(200);

/** Many clients write null for a field that they mean to leave out. */
export const optional = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => value ?? undefined, schema.optional()).optional();

export const okSchema = z.object({ ok: z.literal(true) });

export const versionField = boundedText(100).describe(
  "The version that this change was made from. If another is stored by now, the reply is 409 and nothing is saved.",
);
