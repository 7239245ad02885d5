import type { JsonSchema } from "../../collect-object";

const MAX_DEPTH = 32;

const isSchema = (value: unknown): value is JsonSchema => typeof value === "object" && value !== null;
const ANY = { type: ["string", "number", "boolean", "null"] };

/**
 * Rewrites a JSON Schema in the subset that node-llama-cpp makes grammars from. `maxLength` is dropped, because a
 * grammar would enforce it by stopping in the middle of a word.
 */
export function grammarSchema(schema: unknown, depth = 0): JsonSchema {
  if (!isSchema(schema) || depth > MAX_DEPTH) return ANY;
  const inner = (value: unknown) => grammarSchema(value, depth + 1);
  // In a list of types, node-llama-cpp passes over arrays and objects.
  if (Array.isArray(schema.type) && schema.type.some((type) => type === "array" || type === "object")) {
    return { oneOf: [...new Set(schema.type)].map((type: unknown) => inner({ ...schema, type })) };
  }
  const { anyOf, oneOf = anyOf, maxLength, format, properties, $defs, items, prefixItems, ...rest } = schema;
  const result: JsonSchema = rest;
  if (Array.isArray(oneOf)) result.oneOf = oneOf.map(inner);
  if (Array.isArray(prefixItems)) result.prefixItems = prefixItems.map(inner);
  if (isSchema(items)) result.items = inner(items);
  if (isSchema(rest.additionalProperties)) result.additionalProperties = inner(rest.additionalProperties);
  for (const [key, named] of Object.entries({ properties, $defs })) {
    if (!isSchema(named)) continue;
    result[key] = Object.fromEntries(Object.entries(named).map(([name, value]) => [name, inner(value)]));
  }
  return ["type", "oneOf", "enum", "const", "$ref"].some((key) => key in result) ? result : ANY;
}
