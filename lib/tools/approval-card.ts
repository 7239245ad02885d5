import { ALWAYS } from "@/lib/clarification/shortcuts";
import { wordingFor } from "@/lib/clarification/locales/wording";
import type { Locale } from "@/lib/protocol/locale";
import type { ToolCall } from "@/lib/protocol/part";
import { shorten } from "@/lib/protocol/shorten";
import type { Tool, ToolCard } from "./tool";

/** Asks for a yes to one call. The tool's description is the server's word, so it is quoted as such. */
export function approvalCard({ spec }: Tool, call: ToolCall, locale: Locale | undefined): ToolCard {
  const { say, join } = wordingFor(locale);
  const names = { tool: call.title, server: call.server ?? "" };
  const description = shorten(spec.description, 300);
  const yes_means = join(
    say("tool.approve.yes_means", { ...names, arguments: call.arguments }),
    description && say("tool.approve.about", { ...names, description }),
  );
  const question = say("tool.approve.question", names);
  return {
    mode: "action",
    kind: "tool_approval",
    questions: [{ id: "confirm", question, type: "yes_no", options: [], preselected: null, required: true, yes_means }],
    fallback: [],
    shortcuts: [{ value: ALWAYS, label: say("tool.approve.always") }],
    tool: { call_id: call.id, asks: "approval", arguments: call.arguments },
  };
}
