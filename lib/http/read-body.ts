import { AppError } from "@/lib/protocol/app-error";
import { cleanText } from "@/lib/protocol/clean-text";
import { LIMITS } from "@/lib/protocol/limits";

/** The body's chunks, refused as soon as they are known to be over `maxBytes`. `what` names them in the error. */
export async function* bodyChunks(request: Request, maxBytes: number, what: string): AsyncGenerator<Uint8Array> {
  const tooLarge = () =>
    new AppError("too_large", `${what} is larger than the limit of ${maxBytes / 2 ** 20} MB. Send a smaller one.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();
  // It is never cancelled, which would drop the connection before the client could read why.
  const reader = request.body?.getReader();
  let size = 0;
  while (reader) {
    const { value } = await reader.read().catch((cause: unknown) => {
      throw new AppError(
        "invalid_request",
        "The connection was lost before the whole request arrived. Send it again.",
        { cause },
      );
    });
    if (!value) return;
    if ((size += value.length) > maxBytes) throw tooLarge();
    yield value;
  }
}

export async function readBytes(request: Request, maxBytes: number, what: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of bodyChunks(request, maxBytes, what)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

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
