import type { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import { shorten } from "@/lib/protocol/shorten";

const AGAIN = "Export or download it again.";

export const badFile = (cause: string, remedy = AGAIN) =>
  new AppError("invalid_request", `${cause}. Nothing was imported. ${remedy}`);

export const overLimit = (cause: string, remedy: string) =>
  new AppError("too_large", `${cause}. Nothing was imported. ${remedy}`);

export const notAnExport = (cause: string) =>
  badFile(cause, "Choose an export of Askback, ChatGPT, Claude, Open WebUI or LibreChat, as JSON or a zip.");

/** `value` as `schema` reads it. `where` starts the sentence that says what is wrong, as in "Conversation 3". */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, where: string): z.output<Schema> {
  const { success, data, error } = schema.safeParse(value, { reportInput: true });
  if (success) return data;
  const { path = [], message = "", input } = error.issues[0] ?? {};
  const field = path.length > 0 ? `“${shorten(path.map(String).join("."), 80)}”` : "it";
  const fault = input === undefined ? "is missing" : /^[a-z]/.test(message) ? message : `is not valid (${message})`;
  throw badFile(`${where} is damaged: ${field} ${fault}`);
}
