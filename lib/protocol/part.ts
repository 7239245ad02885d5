import { z } from "zod";
import { attachmentSchema } from "./attachment";
import { civicDraftSchema } from "./civic-draft";
import { clarificationSchema } from "./clarification";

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

export const partSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string(), format: z.enum(["markdown", "plain"]) }),
  z.object({ type: z.literal("reasoning"), text: z.string() }),
  z.object({ type: z.literal("question"), clarification: clarificationSchema }),
  toolCallSchema,
  sourceSchema,
  z.object({ type: z.literal("file"), file: attachmentSchema }),
  z.object({ type: z.literal("civic_result"), civic: civicDraftSchema }),
  z.object({ type: z.literal("notice"), text: z.string() }),
]);
export type Part = z.infer<typeof partSchema>;

export const placedCallSchema = toolCallSchema.extend({
  at: z.number().describe("How much of `content` comes before the call."),
});
export type PlacedCall = z.infer<typeof placedCallSchema>;
