import { z } from "zod";
import { boundedText, idField } from "./text-fields";

export const toolsOffSchema = z.array(idField).max(200).describe("The toolsets that are switched off in this chat.");

export const toolListSchema = z.object({
  toolsets: z.array(z.object({ id: z.string(), name: z.string() })),
  always: z
    .array(z.object({ id: z.string(), title: z.string(), server: z.string() }))
    .describe("The tools that this person lets run without a card."),
});
export type ToolList = z.infer<typeof toolListSchema>;

export const httpServerSchema = z.object({
  url: z
    .url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://", abort: true })
    .max(2000)
    .refine((url) => !new URL(url).username && !new URL(url).password, "must hold no password. Send that in a header"),
  headers: z
    .record(
      z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "is not a header's name"),
      boundedText(8000).regex(/^[ -~]*$/, "holds a character that no header can"),
    )
    .optional(),
});

export const toolServerInputSchema = z.object({
  command: z.null("can be given only in the file that MCP_CONFIG names").optional(),
  ...httpServerSchema.shape,
});
export type ToolServerInput = z.infer<typeof toolServerInputSchema>;

const toolServerSchema = z.object({
  name: z.string(),
  source: z.enum(["file", "page"]),
  host: z.string().nullable().describe("Null for a command."),
  tools: z.array(z.string()),
  error: z.string().nullable().describe("Why its tools could not be listed."),
});
export type ToolServer = z.infer<typeof toolServerSchema>;
export const toolServersSchema = z.object({ servers: z.array(toolServerSchema) });
