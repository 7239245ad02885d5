import type { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";

const TYPE_NAMES: Record<string, string> = {
  object: "an object",
  record: "an object",
  array: "a list",
  boolean: "true or false",
};

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? "is missing"
        : `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    case "too_big":
      return `may have at most ${issue.maximum} ${issue.origin === "array" ? "items" : "characters"}`;
    case "too_small":
      return "must not be empty";
    default:
      return "does not have the right shape";
  }
}

/** The value as `schema` reads it, or an error that names the first field that is wrong. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: wording });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join(".").slice(0, 100) || "The request's body";
  const tooLong = issue?.code === "too_big" && issue.origin === "string";
  throw new AppError(
    tooLong ? "too_large" : "invalid_request",
    `${field} ${issue?.message}.${tooLong ? " Shorten it and try again." : ""}`,
  );
}
