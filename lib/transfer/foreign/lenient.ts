import { z } from "zod";

// Other apps publish no schema for their exports, and change them without notice. So a field that is not as expected
// is taken to be absent.

/** Null is allowed outright because it is common, and zod is slow to recover from a failure. */
export const maybe = <T extends z.ZodType>(schema: T) => schema.nullish().catch(undefined);
export const text = maybe(z.string());
export const flag = maybe(z.boolean());

/** Far more parts or references than any message has. Trying millions would hold up the server. */
const MAX_MEMBERS = 10_000;
export const anyList = maybe(z.custom<unknown[]>(Array.isArray));
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Seconds or milliseconds since 1970, or a date in writing. `toSeconds` reads it. */
export const time = maybe(z.union([z.number(), z.string()]));
export type Time = z.infer<typeof time>;

export function toSeconds(value: Time): number | undefined {
  // A number that would be thousands of years away is in milliseconds.
  const seconds = typeof value === "string" ? Date.parse(value) / 1000 : value && (value > 1e11 ? value / 1000 : value);
  return seconds && seconds > 0 && seconds <= 1e11 ? seconds : undefined;
}

/** The members of `list` that fit `schema`. */
export const fitting = <T extends z.ZodType>(schema: T, list: unknown[] | null | undefined): z.output<T>[] =>
  (list ?? []).slice(0, MAX_MEMBERS).flatMap((each) => {
    const { success, data } = schema.safeParse(each);
    return success ? [data] : [];
  });

/** JSON that an export holds as a string. */
export function fromJson<T extends z.ZodType>(schema: T, json: string): z.output<T> | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
