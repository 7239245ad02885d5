import { z } from "zod";
import { modeSchema } from "./clarification";

const modeFilterSchema = z.enum(["all", ...modeSchema.options]);
const periodSchema = z.enum(["7d", "30d", "12m", "all"]);
const scopeSchema = z.enum(["mine", "everyone"]);

/** A blank parameter, as a form sends it, is one that was not given. */
const orElse = <Schema extends z.ZodEnum>(schema: Schema, otherwise: z.core.util.NoUndefined<z.output<Schema>>) =>
  z.preprocess((value) => (value === "" ? undefined : value), schema.default(otherwise));

export const insightsQuerySchema = z.object({
  mode: orElse(modeFilterSchema, "all").describe("`all` is chat and civic. Actions are only ever counted apart."),
  period: orElse(periodSchema, "all"),
  scope: orElse(scopeSchema, "mine").describe("`everyone` is for the admin only."),
});
export type InsightsQuery = z.infer<typeof insightsQuerySchema>;

const value = (meaning: string) => z.number().nullable().describe(meaning);

const valuesSchema = z.object({
  clarification_rate: value("Requests that got a question."),
  skip_rate: value("Of those, the ones with a question skipped."),
  meta_rate: value("Of those, the ones that needed an explanation."),
  way_out_rate: value("Of those, the ones that reached the way out."),
  needless_rate: value('Of those, the ones marked "You didn\'t need to ask".'),
  preselected_rate: value("Answered questions whose preselected option was the one chosen."),
  acceptance_rate: value("Civic results accepted without edits, and chat answers that were left to stand."),
  clarified_acceptance_rate: value("The same, where a question was answered first."),
  unclarified_acceptance_rate: value("The same, where none was."),
  seconds_added: value("The mean time from a request's questions to their answers."),
  seconds_to_accept: value("The mean time from a complaint to the acceptance of its offices."),
});
const measureSchema = valuesSchema.keyof();
export type Measure = z.infer<typeof measureSchema>;

const fractionSchema = z.object({ count: z.number(), of: z.number() });
export type Fraction = z.infer<typeof fractionSchema>;

const measuresSchema = valuesSchema.extend({
  requests: z.number(),
  counts: z.record(measureSchema, fractionSchema).describe("Each measure is `count` ÷ `of`, or null when `of` is 0."),
});
export type Measures = z.infer<typeof measuresSchema>;

const summarySchema = measuresSchema.extend({
  assumed: z.number().describe("Requests answered with a best guess, in place of a question or after a skip."),
  offered: z.number().describe("Requests answered with an offer beside the answer."),
  tapped: z.number().describe("Of those, the ones whose offer was taken."),
  hurried: z.number().describe("Requests that the quick network decided alone. It is 0 for each kind."),
  withheld: z.number().describe("Requests that the experiment's control arm did not ask about."),
  stages: z.array(z.object({ stage: z.string(), replies: z.number() })).describe("Which stage read each reply."),
  unhealthy: z.array(measureSchema).describe("The measures that are outside their healthy range."),
});
export type Summary = z.infer<typeof summarySchema>;

const healthyRangeSchema = z.object({
  measure: measureSchema,
  at_least: z.number().optional(),
  at_most: z.number().optional(),
  under: z.number().optional(),
  not_below: measureSchema.optional(),
});
export type HealthyRange = z.infer<typeof healthyRangeSchema>;

const armResultSchema = z.object({
  units: z.number().describe("The users, or the conversations."),
  requests: z.number().describe("Those that got a question, or in the control arm would have."),
  accepted: z.number(),
  acceptance_rate: value("The mean of the units' own rates, so that each unit counts once."),
});
export type ArmResult = z.infer<typeof armResultSchema>;

const comparisonSchema = z.object({
  ask: armResultSchema,
  control: armResultSchema,
  needed: z.object({ units: z.number(), requests: z.number() }).describe("What each arm needs for an interval."),
  verdict: z.enum(["not enough data", "no clear difference", "asking helps", "asking hurts"]),
  difference: value("Asking less control. Null until there is enough data."),
  interval: z.object({ low: z.number(), high: z.number() }).nullable().describe("The difference's 95% interval."),
});
export type Comparison = z.infer<typeof comparisonSchema>;

export const experimentSchema = z.object({
  status: z.enum(["off", "running", "stopped"]),
  unit: z.enum(["user", "conversation"]).nullable().describe("What is assigned to an arm."),
  started_at: z.string().nullable(),
  stopped_at: z.string().nullable(),
  results: comparisonSchema.nullable().describe("Everyone's, over the whole experiment. For the admin only."),
});
export type ExperimentReport = z.infer<typeof experimentSchema>;

export const insightsSchema = summarySchema.extend({
  mode: modeFilterSchema,
  period: periodSchema,
  scope: scopeSchema,
  healthy_ranges: z.array(healthyRangeSchema),
  step: z.enum(["day", "month"]).describe("What one point of the series covers, in UTC."),
  series: z.array(measuresSchema.extend({ start: z.string() })),
  kinds: z.array(summarySchema.extend({ kind: z.string() })).describe("`requests` is the same for every kind."),
  experiment: experimentSchema,
});
export type InsightsReport = z.infer<typeof insightsSchema>;

export const learningSchema = z.object({
  kinds: z.array(
    z.object({
      kind: z.string(),
      shift: z.number().describe("Added to the threshold for asking: from -0.15 to 0.6."),
      skipped: z.number(),
      needless: z.number(),
      answered: z.number(),
      corrected: z.number(),
      tapped: z.number().describe("Offers that were taken."),
    }),
  ),
  favourites: z.array(
    z.object({
      question: z.string(),
      label: z.string(),
      times: z.number().describe("How many times in a row it was chosen."),
      effect: z.enum(["preselected", "assumed"]),
    }),
  ),
});
export type Learning = z.infer<typeof learningSchema>;
