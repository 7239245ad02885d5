import { z } from "zod";

/** Something that a chat message did in the app. The page follows it, for example by opening the note. */
export const actionSchema = z.object({
  type: z.enum(["open_note", "open_workspace", "open_conversation", "rename_conversation", "delete_conversation"]),
  id: z.string(),
  title: z.string().optional(),
  workspace_id: z.string().optional().describe("The workspace of an opened note."),
});
export type Action = z.infer<typeof actionSchema>;

/** What a question will do once it is answered. Where there is a choice, the chosen option's value is the id. */
export const nextActionSchema = z.object({
  type: actionSchema.shape.type,
  id: z.string().optional(),
  title: z.string().optional(),
});
export type NextAction = z.infer<typeof nextActionSchema>;
