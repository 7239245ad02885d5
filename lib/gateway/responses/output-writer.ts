import type { ModelResponse, OutputItem, ResponseEvent } from "@/lib/protocol/responses";
import { itemId, newId } from "./response-ids";

type Events = Generator<ResponseEvent, void>;
type TextItem = Exclude<OutputItem, { type: "function_call" }>;

/** An answer and a model's thinking stream in the same way, under different names. */
const NAMES = {
  message: { part: "response.content_part", text: "response.output_text", fields: { content_index: 0, logprobs: [] } },
  reasoning: {
    part: "response.reasoning_summary_part",
    text: "response.reasoning_summary_text",
    fields: { summary_index: 0 },
  },
};

/** Adds items to a response, one at a time, and gives the events that tell a client so. */
export class OutputWriter {
  private open: { item: TextItem; part: { text: string } } | undefined;

  constructor(private readonly response: ModelResponse) {}

  *write(type: TextItem["type"], delta: string): Events {
    if (this.open?.item.type !== type) yield* this.close("completed");
    this.open ??= yield* this.begin(type);
    this.open.part.text += delta;
    yield this.about(this.open.item, `${NAMES[type].text}.delta`, { ...NAMES[type].fields, delta });
  }

  *close(status: OutputItem["status"]): Events {
    if (!this.open) return;
    const { item, part } = this.open;
    const names = NAMES[item.type];
    this.open = undefined;
    item.status = status;
    yield this.about(item, `${names.text}.done`, { ...names.fields, text: part.text });
    yield this.about(item, `${names.part}.done`, { ...names.fields, part });
    yield this.whole("done", item);
  }

  *call(call: { id?: string; name: string; arguments: string }, status: OutputItem["status"]): Events {
    const { name, arguments: text } = call;
    const fields = { type: "function_call", id: this.nextId("fc"), call_id: call.id ?? newId("call"), name } as const;
    const item = { ...fields, arguments: text, status };
    this.response.output.push(item);
    yield this.whole("added", { ...fields, arguments: "", status: "in_progress" });
    yield this.about(item, "response.function_call_arguments.delta", { delta: text });
    yield this.about(item, "response.function_call_arguments.done", { name, arguments: text });
    yield this.whole("done", item);
  }

  private *begin(type: TextItem["type"]) {
    const status = "in_progress";
    const item: TextItem =
      type === "message"
        ? { type, id: this.nextId("msg"), status, role: "assistant", content: [] }
        : { type, id: this.nextId("rs"), status, summary: [] };
    this.response.output.push(item);
    yield this.whole("added", structuredClone(item));

    const part =
      item.type === "message"
        ? (item.content[0] = { type: "output_text" as const, text: "", annotations: [], logprobs: [] })
        : (item.summary[0] = { type: "summary_text" as const, text: "" });
    yield this.about(item, `${NAMES[type].part}.added`, { ...NAMES[type].fields, part: { ...part } });
    return { item, part };
  }

  private nextId(prefix: string): string {
    return itemId(prefix, this.response.id, this.response.output.length);
  }

  private about({ id }: OutputItem, type: string, fields: object): ResponseEvent {
    return { type, item_id: id, output_index: this.response.output.length - 1, ...fields };
  }

  private whole(stage: "added" | "done", item: OutputItem): ResponseEvent {
    return { type: `response.output_item.${stage}`, output_index: this.response.output.length - 1, item };
  }
}
