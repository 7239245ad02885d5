import { Template } from "@huggingface/jinja";
import type { ModelMessage, ToolSpec } from "../../chat-model";
import { CALL_TAGS } from "./call-splitter";

/** Brackets the number of a piece of text that is set aside while the template runs. It is a private-use character. */
const ASIDE = "\uE000";
/** SmolLM3's template obeys these anywhere in the system message, even inside a note's URL. */
const SWITCHES = ["/think", "/no_think", "/system_override"];

export interface Chat {
  messages: ModelMessage[];
  tools: ToolSpec[];
  think: boolean;
}

/** Only a piece that the template itself wrote may hold the model's markers. */
interface Piece {
  text: string;
  fromTemplate: boolean;
}

interface Vocabulary {
  markers: string[];
  bos: string;
  eos: string;
}

/** Not every template writes past calls, so they go into the text, as the model wrote them. */
function withCalls({ role, content, calls = [] }: ModelMessage) {
  const written = calls.map(
    (call) =>
      `${CALL_TAGS.open}\n{"name": ${JSON.stringify(call.name)}, "arguments": ${call.arguments}}\n${CALL_TAGS.close}`,
  );
  return { role, content: [content, ...written].filter(Boolean).join("\n") };
}

/** Templates take one system message, at the start, and many want the roles to take turns. */
function inTurns(messages: ModelMessage[], systemRole: "system" | "user") {
  const system = messages.filter(({ role }) => role === "system").map((each) => ({ ...each, role: systemRole }));
  const turns: { role: string; content: string }[] = [];
  for (const turn of [...system, ...messages.filter(({ role }) => role !== "system")].map(withCalls)) {
    const last = turns.at(-1);
    if (last?.role === turn.role && turn.role !== "tool") last.content += `\n\n${turn.content}`;
    else turns.push(turn);
  }
  return turns;
}

/** Compiles a model's own Jinja template. The function that it gives throws if the template refuses the chat. */
export function templateRenderer(source: string, { markers, bos, eos }: Vocabulary): (chat: Chat) => Piece[] {
  const template = new Template(source);
  const escaped = [ASIDE, ...SWITCHES, ...markers].map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const reserved = new RegExp(escaped.filter(Boolean).join("|"), "g");
  // The JavaScript engine cannot turn an object into a string, so such a template is given its tools as text.
  const wantsToolsAsText = /tool\s*\|\s*string/.test(source);

  function render({ messages, tools, think }: Chat, systemRole: "system" | "user"): Piece[] {
    const aside: string[] = [];
    const guard = (text: string) => text.replace(reserved, (found) => `${ASIDE}${aside.push(found) - 1}${ASIDE}`);
    const offered = tools.map((tool): unknown =>
      wantsToolsAsText
        ? guard(JSON.stringify(tool))
        : { type: "function", function: JSON.parse(guard(JSON.stringify(tool))) as unknown },
    );
    const text = template.render({
      messages: inTurns(messages, systemRole).map(({ role, content }) => ({ role, content: guard(content) })),
      ...(offered.length > 0 && { tools: offered, xml_tools: offered }),
      enable_thinking: think,
      add_generation_prompt: true,
      bos_token: bos,
      eos_token: eos,
    });
    return text
      .split(ASIDE)
      .map((part, index) =>
        index % 2 === 0 ? { text: part, fromTemplate: true } : { text: aside[Number(part)] ?? "", fromTemplate: false },
      );
  }

  return (chat) => {
    try {
      return render(chat, "system");
    } catch {
      return render(chat, "user");
    }
  };
}
