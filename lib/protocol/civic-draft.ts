import { z } from "zod";
import { civicResultSchema, inferredContextSchema, userLocationSchema } from "./civic";
import { clickedAnswersSchema } from "./clarification";
import { LIMITS } from "./limits";
import { assumptionSchema, questionSchema } from "./question";
import { boundedText, filledText, idField, optional } from "./text-fields";

export const civicAnswersSchema = z.object({
  location: z.string().optional(),
  scope: z.string().optional(),
  target_type: z.string().optional(),
});
export type CivicAnswers = z.infer<typeof civicAnswersSchema>;

/** A civic result in a conversation, with what the person has done to it. */
export const civicDraftSchema = civicResultSchema.extend({
  complaint: z.string(),
  answers: civicAnswersSchema,
  user_location: userLocationSchema.optional(),
  address: z.string().optional(),
  shown_lines: z.array(z.string()).describe("Earlier subject lines, which are not offered again."),
  unticked: z.array(z.string()).describe("The ids of the offices that are left out."),
  accepted: z.boolean(),
  replies: z.array(z.string()).optional().describe("What the person typed in reply to its cards, or to correct it."),
  edited: z
    .array(z.enum(["subject_line", "letter"]))
    .optional()
    .describe("What the person wrote by hand, which no later wording replaces."),
  awaits_wording: z
    .boolean()
    .optional()
    .describe("It is in the complaint's own words for now. An edit with `reword` brings the model's."),
});
export type CivicDraft = z.infer<typeof civicDraftSchema>;

export const civicEditSchema = z.object({
  subject_line: filledText(80).optional(),
  letter: filledText(LIMITS.messageChars).optional(),
  reword: z.boolean().optional().describe("Wait for the model's wording, if the result still awaits it."),
  refresh: z.boolean().optional().describe("Find the offices again, as after a roster download."),
  another: z.boolean().optional().describe("Write a different subject line."),
  location: filledText(200).optional(),
  scope: filledText(40).optional(),
  target_type: filledText(40).optional(),
  address: boundedText(300).optional().describe("An address, a ZIP code or a postcode. Empty removes it."),
  unticked: z.array(idField).max(200).optional(),
  accepted: z.boolean().optional(),
});
export type CivicEdit = z.infer<typeof civicEditSchema>;

export const subjectLineRequestSchema = z.object({
  raw_input: optional(boundedText(LIMITS.messageChars)),
  user_location: optional(userLocationSchema),
  address: optional(boundedText(300)),
  interactive_mode: optional(z.boolean()),
  interaction_id: optional(idField),
  answers: optional(clickedAnswersSchema),
  skip: optional(z.boolean()),
});
export type SubjectLineRequest = z.infer<typeof subjectLineRequestSchema>;

export const subjectLineResponseSchema = civicResultSchema.partial().extend({
  interaction_id: z.string(),
  needs_clarification: z.boolean(),
  clarification_questions: z.array(questionSchema),
  inferred_context: inferredContextSchema,
  assumptions: z.array(assumptionSchema),
});
export type SubjectLineResponse = z.infer<typeof subjectLineResponseSchema>;
