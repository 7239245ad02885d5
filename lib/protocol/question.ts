import { z } from "zod";

export const optionSchema = z.object({
  value: z.string(),
  label: z.string(),
  description: z.string().optional(),
});
export type Option = z.infer<typeof optionSchema>;

export const questionTypeSchema = z.enum(["chips", "single_choice", "location_picker", "yes_no", "open"]);

/** Things about a person that stay true, and so are worth remembering once they have been asked. */
export const factKeySchema = z.enum(["place", "programming_language", "currency"]);
export type FactKey = z.infer<typeof factKeySchema>;

export const questionSchema = z.object({
  id: z.string(),
  question: z.string(),
  type: questionTypeSchema,
  options: z.array(optionSchema).describe("Empty for yes_no and open. Suggestions for a location_picker."),
  preselected: z.string().nullable().describe("The value of the option that is the best guess."),
  required: z.boolean(),
  why: z.string().optional().describe("One sentence on why the answer matters."),
  how: z.string().optional().describe("One sentence on how to find the answer."),
  plain: z.string().optional().describe("The question again, in plainer words."),
  depends_on: z.string().optional().describe('A few words to go before an offer, such as "Depends on your system".'),
  yes_means: z.string().optional().describe("One sentence on what a yes would do."),
  fact: factKeySchema.optional().describe("Set when the answer is a lasting fact about the person."),
});
export type Question = z.infer<typeof questionSchema>;

export const assumptionSchema = z.object({
  text: z.string().describe('What was assumed, such as "Assuming the planet".'),
  alternatives: z.array(z.string()).describe("Other readings, each of which can be answered in its place."),
  labels: z.array(z.string()).optional().describe("A button's words for each alternative, unless they are English."),
});
export type Assumption = z.infer<typeof assumptionSchema>;

export const replyIntentSchema = z.enum([
  "OPTION_SELECTED",
  "ANSWERED",
  "YES",
  "NO",
  "SKIP",
  "NEW_TOPIC",
  "META",
  "UNCLEAR",
]);
export type ReplyIntent = z.infer<typeof replyIntentSchema>;
