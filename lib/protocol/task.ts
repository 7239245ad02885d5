import { z } from "zod";
import { userLocationSchema } from "./civic";
import { civicAnswersSchema } from "./civic-draft";
import { answerSchema } from "./clarification";
import { localeSchema } from "./locale";

/** What an answer was asked to do, kept so that it can be done again. */
export const taskSchema = z.discriminatedUnion("mode", [
  z.object({
    mode: z.literal("chat"),
    query: z.string().optional().describe("Left out when it is the parent message's text."),
    answers: z.array(answerSchema),
    locale: localeSchema.optional().describe("The language of the request. Left out, it is English."),
    reading: z.string().optional().describe("What the request is taken to mean."),
    missing: z.string().optional().describe("A question that went unanswered, with no guess to put in its place."),
  }),
  z.object({
    mode: z.literal("civic"),
    complaint: z.string(),
    answers: civicAnswersSchema,
    user_location: userLocationSchema.optional(),
  }),
]);
export type Task = z.infer<typeof taskSchema>;
export type ChatTask = Task & { mode: "chat" };
