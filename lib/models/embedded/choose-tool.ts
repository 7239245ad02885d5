import { shorten } from "@/lib/protocol/shorten";
import { ASK_USER } from "@/lib/protocol/tool-names";
import type { ModelEvent, ModelRequest, ToolSpec } from "../chat-model";
import type { JsonSchema } from "../collect-object";
import { wholeJson } from "../whole-json";
import type { Job } from "./engine/messages";

const NONE = "none";
const MAX_TOOLS = 30;

type Run = (job: Job) => AsyncIterable<ModelEvent | { type: "done" }>;

/** The grammar would make the model fill in every property, so it is shown only the required ones. */
function requiredOnly({ properties, required, ...schema }: JsonSchema): JsonSchema {
  const wanted = Object.entries(properties ?? {}).filter(
    ([name]) => Array.isArray(required) && required.includes(name),
  );
  return { ...schema, type: "object", additionalProperties: false, properties: Object.fromEntries(wanted) };
}

async function* jsonFrom(run: Run, system: string, request: string, jsonSchema: JsonSchema, maxTokens: number) {
  const messages = [{ role: "system", content: system } as const, { role: "user", content: request } as const];
  let json = "";
  for await (const event of run({ messages, jsonSchema, maxTokens, side: true })) {
    if (event.type === "text") json += event.text;
    if (event.type === "waiting") yield event;
  }
  return wholeJson(json) ? json : undefined;
}

const listed = ({ name, description }: ToolSpec) => `- ${name}: ${shorten(description, 100)}`;

/** A grammar has the model name the tool that the newest message needs, or none. It is too weak to ask questions of its own. */
export async function* pickTool({ messages, tools = [] }: ModelRequest, run: Run) {
  const offered = tools.filter(({ name }) => name !== ASK_USER).slice(0, MAX_TOOLS);
  const last = messages.at(-1);
  if (offered.length === 0 || last?.role !== "user") return undefined;

  const menu = [
    "Choose the tool that the user's message asks for. Reply as JSON.",
    ...offered.map(listed),
    `- ${NONE}: Greetings, questions of knowledge, writing, and anything else that no tool above does.`,
  ];
  const names = { type: "object", properties: { tool: { enum: [...offered.map(({ name }) => name), NONE] } } };
  const choice = yield* jsonFrom(run, menu.join("\n"), last.content, names, 80);
  return offered.find(({ name }) => choice?.includes(`"${name}"`));
}

/** For a model whose template has no format for calls, a second grammar fills in the arguments. It gets one call for a request. */
export async function* chooseTool(request: ModelRequest, run: Run) {
  const tool = yield* pickTool(request, run);
  const last = request.messages.at(-1);
  if (!tool || !last) return undefined;

  const schema = requiredOnly(tool.parameters);
  const task = `Give the arguments for this tool, from the user's message. Reply as JSON.\n${listed(tool)}\n${JSON.stringify(schema.properties)}`;
  const json = yield* jsonFrom(run, task, last.content, schema, 400);
  return json ? ({ type: "tool_call", name: tool.name, arguments: json } satisfies ModelEvent) : undefined;
}
