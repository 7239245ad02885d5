import { z } from "zod";
import { cleanText } from "@/lib/protocol/clean-text";
import type { Option } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";

const MAX_FIELDS = 30;
const MAX_OPTIONS = 50;

const FORMATS = ["email", "uri", "date", "date-time"] as const;
export type FieldValue = string | number | boolean | string[];

export interface Field {
  key: string;
  label: string;
  kind: "text" | (typeof FORMATS)[number] | "integer" | "number" | "boolean" | "choice" | "choices";
  required: boolean;
  options: Option[];
  default?: FieldValue;
  /** Of a number, of a text's length, or of how many may be chosen. */
  least?: number;
  most?: number;
}

/** What a server wants of a person: some fields, a visit to `url`, or with neither only a yes. */
export interface Form {
  message: string;
  fields: Field[];
  url?: string;
}

const line = (max: number) => z.string().transform((text) => cleanText(shorten(text, max)));
const titled = z.array(z.object({ const: z.string(), title: z.string().optional() })).optional();
const choicesSchema = z.object({
  enum: z.array(z.string()).optional(),
  enumNames: z.array(z.string()).optional(),
  oneOf: titled,
  anyOf: titled,
});
const limit = z.number().optional();
const propertySchema = choicesSchema.extend({
  type: z.enum(["string", "integer", "number", "boolean", "array"]),
  title: line(100).optional(),
  description: line(300).optional(),
  format: z.enum(FORMATS).optional().catch(undefined),
  default: z
    .union([z.string(), z.number(), z.boolean(), z.array(z.string())])
    .optional()
    .catch(undefined),
  items: choicesSchema.optional(),
  ...{ minimum: limit, maximum: limit, minLength: limit, maxLength: limit, minItems: limit, maxItems: limit },
});
const paramsSchema = z.union([
  z.object({ mode: z.literal("url"), message: line(1000), url: z.url({ protocol: /^https?$/ }).max(8000) }),
  z.object({
    message: line(1000),
    requestedSchema: z.object({
      properties: z.record(z.string(), z.unknown()).default({}),
      required: z.array(z.string()).default([]),
    }),
  }),
]);

function optionsOf({ enum: values, enumNames, oneOf, anyOf }: z.infer<typeof choicesSchema>): Option[] {
  const all = oneOf ?? anyOf ?? values?.map((value, index) => ({ const: value, title: enumNames?.[index] })) ?? [];
  return all.map(({ const: value, title }) => ({ value, label: cleanText(shorten(title ?? value, 100)) || '""' }));
}

function toField(key: string, json: unknown, required: boolean): Field | undefined {
  const { data: property } = propertySchema.safeParse(json);
  if (!property) return undefined;
  const { type, title, description, format } = property;
  const options = optionsOf(property.items ?? property);
  if (options.length > MAX_OPTIONS || (type === "array" && options.length === 0)) return undefined;
  const textKind = options.length > 0 ? "choice" : (format ?? "text");
  return {
    key,
    label: [title, description].filter(Boolean).join(": ") || shorten(key, 100),
    kind: type === "array" ? "choices" : type === "string" ? textKind : type,
    required,
    options: type === "array" || type === "string" ? options : [],
    default: property.default,
    least: property.minimum ?? property.minLength ?? property.minItems,
    most: property.maximum ?? property.maxLength ?? property.maxItems,
  };
}

/** An elicitation as a form, with its required fields first. Undefined if a card cannot ask for what it requires. */
export function readForm(params: unknown): Form | undefined {
  const { data } = paramsSchema.safeParse(params);
  if (!data) return undefined;
  if ("url" in data) return { message: data.message, fields: [], url: new URL(data.url).href };
  const { properties, required } = data.requestedSchema;
  const fields = Object.entries(properties)
    .flatMap(([key, property]) => toField(key, property, required.includes(key)) ?? [])
    .sort((a, b) => Number(b.required) - Number(a.required))
    .slice(0, MAX_FIELDS);
  return required.every((name) => fields.some(({ key }) => key === name))
    ? { message: data.message, fields }
    : undefined;
}
