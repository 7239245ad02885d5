import { wordingFor, type Wording } from "@/lib/clarification/locales/wording";
import type { Locale } from "@/lib/protocol/locale";
import type { Option, Question } from "@/lib/protocol/question";
import { shorten } from "@/lib/protocol/shorten";
import type { ToolCard } from "../tool";
import { SHORTCUTS, type Filling } from "./fill-form";
import type { Field } from "./read-form";

interface Asker {
  server: string;
  tool: string;
  callId: string;
  locale: Locale | undefined;
}

/** What the field's schema will take, in words. */
function needsOf({ say, join }: Wording, { kind, least, most }: Field): string {
  const unit = kind === "integer" || kind === "number" ? "number" : kind === "choices" ? "choices" : "characters";
  return join(
    ["text", "boolean", "choice"].includes(kind) ? undefined : say("tool.needs", { kind: kind.replace("-", "_") }),
    least === undefined ? undefined : say("tool.least", { unit, limit: String(least) }),
    most === undefined ? undefined : say("tool.most", { unit, limit: String(most) }),
  );
}

/** Required fields come first, so from the first optional one on there is enough to send. */
function shortcutsOf({ say, card }: Wording, { form, index }: Filling, field: Field): Option[] {
  const labelOf = (value: string | number | boolean) =>
    typeof value === "boolean"
      ? card[value ? "yes" : "no"]
      : (field.options.find((option) => option.value === value)?.label ?? value);
  const preset = field.default === undefined ? undefined : [field.default].flat().map(labelOf).join(", ");
  const leave = preset ? say("tool.use_default", { value: shorten(preset, 40) }) : say("tool.leave_empty");
  const isPreselected = field.kind === "choice" && preset;
  return [
    ...((preset || !field.required) && !isPreselected ? [{ value: SHORTCUTS.leave, label: leave }] : []),
    ...(!field.required && index + 1 < form.fields.length ? [{ value: SHORTCUTS.send, label: say("tool.send") }] : []),
  ];
}

/** The card for the next step of a server's form. It is headed with the server's name, since the words are not ours. */
export function formCard(filling: Filling, { server, tool, callId, locale }: Asker): ToolCard {
  const wording = wordingFor(locale);
  const { say, join } = wording;
  const { form, index, wasRefused } = filling;
  const { message, fields, url } = form;
  const field = fields[index];
  const heading = say("tool.heading", { server });
  const card = { mode: "action", kind: "tool_question", fallback: [], heading } satisfies Partial<ToolCard>;
  const why = say("tool.why", { server, tool });
  const yesOrNo: Question = {
    id: "confirm",
    question: message || heading,
    type: "yes_no",
    options: [],
    preselected: null,
    required: true,
    why,
  };

  if (url) {
    const question = say("tool.link.question", { server, host: new URL(url).host });
    const questions = [{ ...yesOrNo, question, yes_means: say("tool.link.yes_means", { server }) }];
    return { ...card, intro: message || undefined, questions, tool: { call_id: callId, asks: "link", url } };
  }
  if (!field) return { ...card, questions: [yesOrNo], tool: { call_id: callId, asks: "detail" } };

  const needs = needsOf(wording, field);
  // A lone field is what the message asks for, so the message is the question.
  const isLone = fields.length === 1 && message !== "";
  const step = fields.length > 1 ? say("tool.step", { number: index + 1, count: fields.length }) : undefined;
  const lead = isLone ? (field.label === field.key ? undefined : field.label) : message;
  const question: Question = {
    ...yesOrNo,
    // `shortcut` is taken, in a click's answers.
    id: field.key === "shortcut" || !field.key ? "field" : field.key,
    question: isLone ? message : field.label,
    type: field.kind === "boolean" ? "yes_no" : field.options.length > 0 ? "chips" : "open",
    options: field.options,
    preselected: field.options.find(({ value }) => value === field.default)?.value ?? null,
    how: needs || undefined,
  };
  const shortcuts = shortcutsOf(wording, filling, field);
  return {
    ...card,
    intro: [wasRefused ? say("tool.refused") : lead, join(step, needs)].filter(Boolean).join("\n") || undefined,
    questions: [question],
    shortcuts: shortcuts.length > 0 ? shortcuts : undefined,
    tool: { call_id: callId, asks: field.kind === "choices" ? "several" : "detail" },
  };
}
