import { z } from "zod";

export const attachmentSchema = z.object({
  id: z.string(),
  name: z.string(),
  media_type: z.string(),
  size: z.number(),
  kind: z.enum(["text", "image"]),
  notice: z.string().nullable().describe("Says what could not be read, such as a scan or a picture."),
});
export type Attachment = z.infer<typeof attachmentSchema>;
