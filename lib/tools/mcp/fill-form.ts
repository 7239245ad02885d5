import type { ElicitResult } from "@modelcontextprotocol/client";
import type { Answer } from "@/lib/protocol/clarification";
import { fieldValue } from "./field-value";
import type { Field, FieldValue, Form } from "./read-form";

export const SHORTCUTS = { leave: "leave", send: "send" } as const;

/** A form that is part filled in. It is plain data, so that it can be stored between cards. */
export interface Filling {
  form: Form;
  /** The field that is being asked for. */
  index: number;
  content: Record<string, FieldValue>;
  /** The last answer did not fit that field. */
  wasRefused?: boolean;
}

export const startFilling = (form: Form): Filling => ({ form, index: 0, content: {} });

const defaultsOf = (fields: Field[]) =>
  Object.fromEntries(fields.flatMap((field) => (field.default === undefined ? [] : [[field.key, field.default]])));

/** Takes one card's answer, and gives the form as it then stands, or what to tell the server. No answer declines it. */
export function fillForm({ form, index, content }: Filling, answer: Answer | undefined): Filling | ElicitResult {
  const field = form.fields[index];
  if (!answer || (!field && answer.values[0] !== "yes")) return { action: "decline" };
  if (!field) return form.url ? { action: "accept" } : { action: "accept", content };
  if (answer.shortcut === SHORTCUTS.send)
    return { action: "accept", content: { ...content, ...defaultsOf(form.fields.slice(index)) } };

  const value = answer.shortcut ? field.default : fieldValue(field, answer);
  if (value === undefined && !answer.shortcut) return { form, index, content, wasRefused: true };
  const filled = value === undefined ? content : { ...content, [field.key]: value };
  return index + 1 < form.fields.length
    ? { form, index: index + 1, content: filled }
    : { action: "accept", content: filled };
}
