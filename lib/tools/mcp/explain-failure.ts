import { z } from "zod";
import { isAppError } from "@/lib/protocol/app-error";
import { shorten } from "@/lib/protocol/shorten";

const faultSchema = z.object({
  code: z.union([z.string(), z.number()]).optional().catch(undefined),
  status: z.number().optional().catch(undefined),
  message: z.string().catch(""),
  cause: z.unknown().optional(),
});

const BY_CODE: Record<string, string> = {
  ENOENT: "Its command was not found.",
  EACCES: "Its command may not be run.",
  ECONNREFUSED: "Nothing answers at its address.",
  ENOTFOUND: "Its host was not found.",
  CONNECTION_CLOSED: "It stopped, or closed the connection.",
  REQUEST_TIMEOUT: "It did not answer in time.",
  INVALID_RESULT: "It sent something that is not a valid result.",
};

/** The server answered, with an error of its own. JSON-RPC gives those a number. */
export const isRefusal = (error: unknown) => typeof faultSchema.safeParse(error).data?.code === "number";

/** Why a server failed, as a sentence. The SDK's own messages can quote an address with a key in it, so they are not used. */
export function explainFailure(error: unknown): string {
  if (isAppError(error)) return error.message;
  const { code, status, message, cause } = faultSchema.safeParse(error).data ?? { message: "" };
  if (typeof code === "number") return `It answered with an error: ${shorten(message, 1000)}`;
  if (status === 401 || status === 403) return `It refused the credentials (HTTP ${status}).`;
  if (status) return `It answered with HTTP ${status}.`;
  if (code && Object.hasOwn(BY_CODE, code)) return BY_CODE[code] ?? "";
  return cause ? explainFailure(cause) : "It could not be reached, or did not answer as an MCP server does.";
}
