import { AppError } from "@/lib/protocol/app-error";
import { cleanText } from "@/lib/protocol/clean-text";
import { LIMITS } from "@/lib/protocol/limits";
import { capped, readCapped, tooLarge } from "@/lib/runtime/read-capped";

/** A body that says that it is over `maxBytes` is refused unread. */
async function* arriving(request: Request, maxBytes: number, what: string): AsyncGenerator<Uint8Array> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes, what);
  try {
    // Cancelling would drop the connection before the client could read why.
    yield* request.body?.values({ preventCancel: true }) ?? [];
  } catch (cause) {
    const message = "The connection was lost before the whole request arrived. Send it again.";
    throw new AppError("invalid_request", message, { cause });
  }
}

export const bodyChunks = (request: Request, maxBytes: number, what: string) =>
  capped(arriving(request, maxBytes, what), maxBytes, what);

export const readBytes = (request: Request, maxBytes: number, what: string) =>
  readCapped(arriving(request, maxBytes, what), maxBytes, what);

/** Checked on the text, since parsing millions of open brackets would itself take a great deal of memory. */
function refuseDeepNesting(json: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (inString && character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > LIMITS.jsonDepth) {
      throw new AppError("invalid_request", `The request's JSON is nested more than ${LIMITS.jsonDepth} levels deep.`);
    }
  }
}

/** An empty body is an empty object. Text is cleaned here, so that what is echoed is what is stored. */
export function parseJsonBody(bytes: Uint8Array): unknown {
  let json: string;
  try {
    json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new AppError("invalid_request", "The request's body is not UTF-8. Send JSON in UTF-8.");
  }
  refuseDeepNesting(json);
  // NUL and lone surrogates can arrive only as escapes.
  const clean = /\\u(?:0000|d)/i.test(json)
    ? (_: string, value: unknown) => (typeof value === "string" ? cleanText(value) : value)
    : undefined;
  try {
    return json.trim() ? JSON.parse(json, clean) : {};
  } catch {
    throw new AppError("invalid_request", "The request's body is not valid JSON.");
  }
}
