import type { ToolSpec } from "@/lib/models/chat-model";
import type { NewSource } from "@/lib/protocol/part";
import type { Store } from "@/lib/store/store";

/** The chat that tools are wanted for. */
export interface ToolPlace {
  /** It holds only this person's data. */
  store: Store;
  conversation: { id: string; workspace_id: string | null };
  /** Aborted by Stop, and when the time is up. */
  signal: AbortSignal;
}

export interface ToolContext extends ToolPlace {
  /** Adds a source to the answer, and gives the number to cite it by, as in "[2]". */
  cite: (source: NewSource) => number;
}

/** `text` goes to the model, cut to the limit on a result. */
export interface ToolResult {
  type: "result";
  text: string;
  isError?: boolean;
}

export interface Tool {
  /** What the model is told. */
  spec: ToolSpec;
  /** What a person reads, such as "Search the web". */
  title: string;
  /** `input` is a JSON object from the model, so check it. The message of a thrown `AppError` becomes the result. */
  run(input: Record<string, unknown>, context: ToolContext): Promise<ToolResult>;
}

/** Tools that a person switches on or off together, such as those of one MCP server. */
export interface Toolset {
  id: string;
  name: string;
  tools(place: ToolPlace): Promise<Tool[]>;
}
