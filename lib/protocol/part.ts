import { z } from "zod";
import { actionSchema } from "./action";
import { attachmentSchema } from "./attachment";
import { civicDraftSchema } from "./civic-draft";
import { clarificationSchema, replyRecordSchema, storedOfferSchema } from "./clarification";
import { errorBodySchema } from "./error-body";
import { assumptionSchema, factKeySchema, replyIntentSchema } from "./question";
import { taskSchema } from "./task";

export const toolCallSchema = z.object({
  type: z.literal("tool_call"),
  id: z.string().describe("A call that waits on a card appears again, with this id, in the message that goes on."),
  name: z.string().describe("The name that the model used."),
  title: z.string().describe("The name that a person reads."),
  server: z.string().optional().describe("The MCP server that has the tool."),
  arguments: z.string().describe("JSON, unless the model wrote something else."),
  status: z.enum(["queued", "waiting", "running", "done", "failed", "declined", "stopped"]),
  result: z.string().optional().describe("What the model was given."),
  reused: z.boolean().optional().describe("The same call had run already, so this is that run's result."),
  step: z.number().describe("Which of the model's turns in this request made the call, from 1."),
  model_call_id: z.string().optional().describe("The id that the model server gave the call."),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

const passageSchema = z.object({
  attachment_id: z.string().optional().describe("The file, if the passage is from one."),
  note_id: z.string().optional().describe("The note, if the passage is from one."),
  page: z.number().optional(),
  text: z.string(),
});

export const sourceSchema = z.object({
  type: z.literal("source"),
  number: z.number().describe("The text cites it as [1], [2] and so on."),
  title: z.string(),
  url: z.string().optional().describe("For a web page. A source has this or a passage."),
  passage: passageSchema.optional().describe("For a document."),
});
export type Source = z.infer<typeof sourceSchema>;

/** A source before it has its number. */
export type NewSource = { title: string } & ({ url: string } | { passage: z.infer<typeof passageSchema> });

const part = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** What a message says. */
export const mainPartSchema = z.discriminatedUnion("type", [
  part("text", { text: z.string(), format: z.enum(["markdown", "plain"]) }),
  part("reasoning", { text: z.string() }),
  part("question", { clarification: clarificationSchema }).describe("It is open while its message is the last."),
  toolCallSchema,
  sourceSchema,
  part("file", { file: attachmentSchema }),
  part("civic_result", {
    civic: civicDraftSchema,
    text: z.string().describe("The result as search, exports and the model read it."),
  }),
  part("notice", { text: z.string() }),
]);
export type MainPart = z.infer<typeof mainPartSchema>;

/** What goes with it. A message has at most one of each. */
export const sidePartSchema = z.discriminatedUnion("type", [
  part("assumed", {
    assumptions: z.array(assumptionSchema),
    kind: z.string().optional().describe("The kind of question that they stand in for."),
  }),
  part("offer", storedOfferSchema.shape).describe("What the answer may depend on. The task has any detail taken."),
  part("action", { action: actionSchema }).describe("What the message did in the app."),
  part("remember", { key: factKeySchema, value: z.string() }).describe("A fact that the person could save."),
  part("error", errorBodySchema.shape).describe("Why the message failed."),
  part("reply", replyRecordSchema.shape).describe("How a person's message was read while a question was open."),
  part("reaction", {
    intent: replyIntentSchema.optional(),
    paused: z.boolean().optional().describe("The person asked for a moment, so the card is only shown again."),
  }).describe("The kind of reply that this message responds to."),
  part("invitation", { request: z.string() }).describe('After "neither": what the next message may explain.'),
  part("task", { task: taskSchema }).describe("What an answer was asked to do. Only an answer has one."),
  part("paused_task", { task: taskSchema, rounds: z.number().optional() }).describe(
    "The answer that waits on a tool's card. With `rounds`, its model may still ask a question.",
  ),
  part("model", { name: z.string() }).describe("The language model that wrote the message."),
  part("feedback", {
    rating: z.enum(["up", "down"]).optional(),
    needless: z.boolean().optional().describe('The person said "You didn\'t need to ask".'),
  }),
]);
export type SidePart = z.infer<typeof sidePartSchema>;

export type Part = MainPart | SidePart;
export type PartOf<Type extends Part["type"]> = Extract<Part, { type: Type }>;
