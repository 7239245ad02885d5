import { z } from "zod";

const MAX_ITEMS = 10_000;
const id = z.string().max(200);
const jsonSchema = z.record(z.string(), z.unknown());
const noFileIds = (field: string) => z.string(`must be given, since Askback keeps no files by id. Send ${field}`);

const partSchema = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.enum(["input_text", "output_text"]), text: z.string() }),
    z.object({ type: z.literal("refusal"), refusal: z.string() }),
    z.object({ type: z.literal("input_image"), image_url: noFileIds("a URL"), detail: z.string().nullish() }),
    z.object({ type: z.literal("input_file"), file_data: noFileIds("a data URL"), filename: z.string().nullish() }),
  ],
  "must be one of: input_text, output_text, refusal, input_image, input_file",
);
export type InputPart = z.infer<typeof partSchema>;

/** A string is short for a list of one. It is spelled out first, since a union's error would not name the wrong field. */
const listOrText = <List extends z.ZodType>(list: List, wrap: (text: string) => object) =>
  z.preprocess((value) => (typeof value === "string" ? [wrap(value)] : value), list);

const content = listOrText(z.array(partSchema), (text) => ({ type: "input_text", text })).describe(
  "A string, or a list of parts",
);

const itemSchema = z.discriminatedUnion(
  "type",
  [
    z.object({
      type: z.literal("message").optional(),
      role: z.enum(["system", "developer", "user", "assistant"]),
      content,
    }),
    z.object({ type: z.literal("function_call"), call_id: id, name: z.string(), arguments: z.string() }),
    z.object({ type: z.literal("function_call_output"), call_id: id, output: content }),
    z.object({ type: z.literal("reasoning") }),
    z.object({ type: z.literal("item_reference"), id }),
  ],
  "must be one of: message, function_call, function_call_output, reasoning, item_reference",
);
/** An item that says what it holds, and does not only refer to one. */
export type WholeItem = Exclude<z.infer<typeof itemSchema>, { type: "item_reference" }>;

const toolSchema = z.object({
  type: z.literal("function", "must be function, since OpenAI's hosted tools do not run here"),
  name: z.string(),
  description: z.string().nullish(),
  parameters: jsonSchema.nullish(),
  strict: z.boolean().nullish(),
});

const formatSchema = z.looseObject({
  type: z.enum(["text", "json_object", "json_schema"]),
  name: z.string().optional(),
  schema: jsonSchema.optional(),
});

/** OpenAI's request for a response. What would change the outcome and cannot be done is refused, and the rest is ignored. */
export const responseRequestSchema = z.object({
  model: z.string().max(300).nullish(),
  input: listOrText(z.array(itemSchema).max(MAX_ITEMS), (text) => ({ role: "user", content: text })).describe(
    "A string, or a list of items",
  ),
  instructions: z.string().nullish(),
  previous_response_id: id.nullish(),
  store: z.boolean().nullish(),
  stream: z.boolean().nullish(),
  tools: z.array(toolSchema).nullish(),
  tool_choice: z
    .union(
      [z.enum(["auto", "none", "required"]), z.object({ type: z.literal("function"), name: z.string() })],
      "must be auto, none, required or a function",
    )
    .nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  text: z.object({ format: formatSchema.nullish(), verbosity: z.string().nullish() }).nullish(),
  reasoning: z.object({ effort: z.string().nullish() }).nullish(),
  max_output_tokens: z.int().positive("must be above 0").nullish(),
  temperature: z.number().nullish(),
  top_p: z.number().nullish(),
  user: z.string().nullish(),
  metadata: z.record(z.string(), z.string()).nullish(),
  background: z.literal(false, "is not supported. Stream the response instead").nullish(),
  conversation: z.null("is not supported. Use previous_response_id instead").optional(),
  prompt: z.null("is not supported. Send the text as instructions instead").optional(),
});
export type ResponseRequest = z.infer<typeof responseRequestSchema>;

const itemStatus = z.enum(["in_progress", "completed", "incomplete"]);
const outputItemSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("message"),
    id,
    status: itemStatus,
    role: z.literal("assistant"),
    content: z.array(z.looseObject({ type: z.literal("output_text"), text: z.string() })),
  }),
  z.object({
    type: z.literal("reasoning"),
    id,
    status: itemStatus,
    summary: z.array(z.object({ type: z.literal("summary_text"), text: z.string() })),
  }),
  z.object({
    type: z.literal("function_call"),
    id,
    status: itemStatus,
    call_id: id,
    name: z.string(),
    arguments: z.string(),
  }),
]);
export type OutputItem = z.infer<typeof outputItemSchema>;

/** The request's own settings are repeated in it too. */
export const responseSchema = z.looseObject({
  id,
  object: z.literal("response"),
  created_at: z.number(),
  model: z.string(),
  status: z.enum(["in_progress", "completed", "incomplete", "failed", "cancelled"]),
  output: z.array(outputItemSchema),
  previous_response_id: id.nullable(),
  error: z.object({ code: z.string(), message: z.string() }).nullable(),
  incomplete_details: z.object({ reason: z.string() }).nullable(),
  usage: z.looseObject({ input_tokens: z.number(), output_tokens: z.number(), total_tokens: z.number() }).nullable(),
});
export type ModelResponse = z.infer<typeof responseSchema>;

export interface ResponseEvent extends Record<string, unknown> {
  type: string;
}
