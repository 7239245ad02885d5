import { z } from "zod";
import { isAppError } from "@/lib/protocol/app-error";
import type { Logger } from "@/lib/runtime/logger";
import type { ModelEvent, ObjectRequest } from "./chat-model";
import { withDeadline } from "./with-deadline";

export type JsonSchema = Record<string, unknown>;

/** Models that are not held to a grammar put fences or a sentence around their JSON. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(text.slice(text.search(/[{[]/), Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1));
  }
}

/** Reads one answer as a value of the request's schema, or gives null. */
export async function collectObject<T>(
  request: ObjectRequest<T>,
  logger: Logger,
  answer: (jsonSchema: JsonSchema, signal: AbortSignal) => AsyncIterable<ModelEvent>,
): Promise<T | null> {
  try {
    const { $schema, ...jsonSchema } = z.toJSONSchema(request.schema, { io: "input", unrepresentable: "any" });
    return await withDeadline(request.timeoutMs, request.signal, async (signal) => {
      let text = "";
      for await (const event of answer(jsonSchema, signal)) {
        if (event.type === "text") text += event.text;
        if (event.type === "text_was_reasoning") text = "";
      }
      return request.schema.parse(parseJson(text));
    });
  } catch (error) {
    // Only the kind is logged, because a parser's message quotes the text.
    const cause = isAppError(error) ? error.code : error instanceof Error && error.name;
    logger.debug({ cause }, "The model gave no usable structured output.");
    return null;
  }
}
