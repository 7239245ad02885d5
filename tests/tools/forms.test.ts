import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldValue } from "@/lib/tools/mcp/field-value";
import { fillForm, startFilling } from "@/lib/tools/mcp/fill-form";
import { formCard } from "@/lib/tools/mcp/form-card";
import { readForm } from "@/lib/tools/mcp/read-form";
import { readResult } from "@/lib/tools/mcp/read-result";
import { clarificationSchema } from "@/lib/protocol/clarification";
import { LOCALES } from "@/lib/protocol/locale";

const formOf = (properties, required = []) => readForm({ message: "Well?", requestedSchema: { properties, required } });
const typed = (text) => ({ values: [], text });
const whole = { type: "integer", minimum: 1, maximum: 100 };

test.each([
  [whole, "make it 7, please", 7],
  [whole, "７", 7],
  [whole, "101", undefined],
  [whole, "2.5", undefined],
  [whole, "3 or 4", undefined],
  [{ type: "number" }, "-2,5", -2.5],
  [{ type: "number" }, "1,000", undefined],
  [{ type: "string", format: "email" }, "it is ada@example.test.", "ada@example.test"],
  [{ type: "string", format: "email" }, "ada", undefined],
  [{ type: "string", format: "uri" }, "see: https://example.test/a", "https://example.test/a"],
  [{ type: "string", format: "date" }, "2026-02-30", undefined],
  [{ type: "string", maxLength: 3 }, "four", undefined],
  [{ type: "string" }, " Ada Lovelace ", "Ada Lovelace"],
])("%j takes %j as %j", (property, text, value) => {
  expect(fieldValue(formOf({ a: property }).fields[0], typed(text))).toBe(value);
});

test.each([
  ["my name is Ada Lovelace.", "Ada Lovelace", "Ada Lovelace"],
  ["ada@example.test", "example.test", "ada@example.test"],
  ["the Paris office", "Paris", "the Paris office"],
])("of %j, with %j marked as the answer, a text field takes %j", (text, span, value) => {
  expect(fieldValue(formOf({ a: { type: "string" } }).fields[0], { ...typed(text), span })).toBe(value);
});

test("required fields come first, and the rest can be left or take their defaults", () => {
  const form = formOf({ note: { type: "string" }, name: { type: "string" }, count: { ...whole, default: 3 } }, [
    "name",
  ]);
  const named = fillForm(startFilling(form), typed("Ada"));
  const sent = { action: "accept", content: { name: "Ada", count: 3 } };
  expect(fillForm(named, { shortcut: "send" })).toEqual(sent);
  expect(fillForm(fillForm(named, { shortcut: "leave" }), { shortcut: "leave" })).toEqual(sent);
});

test.each([
  { mode: "url", message: "Go", url: "javascript:alert(1)" },
  { message: "Well?", requestedSchema: { properties: { a: { type: "object" } }, required: ["a"] } },
])("no card is made of %j", (params) => {
  expect(readForm(params)).toBeUndefined();
});

test("any form that is read makes a valid card, in every language", () => {
  const type = fc.constantFrom("string", "integer", "number", "boolean", "array", "object");
  const choices = fc.array(fc.string(), { maxLength: 3 });
  const format = fc.constantFrom("email", "uri", "date", "date-time", "other");
  const property = fc.record(
    {
      type,
      format,
      enum: choices,
      items: fc.record({ enum: choices }),
      default: fc.jsonValue(),
      minimum: fc.integer(),
      maxItems: fc.nat(),
    },
    { requiredKeys: ["type"] },
  );
  fc.assert(
    fc.property(
      fc.dictionary(fc.string(), property, { maxKeys: 3 }),
      fc.constantFrom(...LOCALES),
      (properties, locale) => {
        const card = formCard(startFilling(formOf(properties)), { server: "s", tool: "t", callId: "c", locale });
        expect(clarificationSchema.partial().safeParse(card).error).toBeUndefined();
      },
    ),
  );
});

test("whatever a server returns becomes text", () => {
  const result = fc.oneof(
    fc.jsonValue(),
    fc.record({ content: fc.array(fc.record({ type: fc.string(), text: fc.jsonValue() })) }),
  );
  fc.assert(fc.property(result, (sent) => typeof readResult(sent).text === "string"));
});
