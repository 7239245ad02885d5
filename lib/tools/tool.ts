import type { Proposal } from "@/lib/clarification/open-card";
import type { ToolSpec } from "@/lib/models/chat-model";
import type { Answer } from "@/lib/protocol/clarification";
import type { Locale } from "@/lib/protocol/locale";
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
  callId: string;
  /** The language of the request, and so of any card. */
  locale: Locale | undefined;
  /** Adds a source to the answer, and gives the number to cite it by, as in "[2]". See also `ToolResult.source`. */
  cite: (source: NewSource) => number;
}

/** `text` goes to the model, cut to the limit on a result. */
export interface ToolResult {
  type: "result";
  text: string;
  isError?: boolean;
  /** It failed before anything could have happened, so a retry may run it. */
  neverStarted?: boolean;
  /** Where the text is from. Unlike one given to `cite`, it is listed again whenever a stored result is reused. */
  source?: NewSource;
  /** Shown to the person as files. */
  images?: { name: string; data: Uint8Array }[];
}

export type ToolCard = Omit<Proposal, "original_query" | "locale">;

/** The answer pauses on `card`. For a tool that needs approval, `state` is stored as JSON and handed to `resume`. */
export interface ToolQuestion {
  type: "ask";
  card: ToolCard;
  state?: unknown;
}

export type ToolOutcome = ToolResult | ToolQuestion;

export interface Tool {
  /** What the model is told. */
  spec: ToolSpec;
  /** What a person reads, such as "Search the web". */
  title: string;
  /**
   * Given for a tool that may change something. It then waits for a yes, and no call to it is ever made twice. An
   * "always" holds only while `version` stays the same. Any other tool runs at once, and again on a retry.
   */
  approval?: { server: string; version: string };
  /** `input` is a JSON object from the model, so check it. The message of a thrown `AppError` becomes the result. */
  run(input: Record<string, unknown>, context: ToolContext): Promise<ToolOutcome>;
  /** Goes on once its card has closed. There are no `answers` if the person skipped or refused it. */
  resume?(answers: Answer[], state: unknown, context: ToolContext): Promise<ToolOutcome>;
}

/** Tools that a person switches on or off together, such as those of one MCP server. */
export interface Toolset {
  id: string;
  name: string;
  tools(place: ToolPlace): Promise<Tool[]>;
  /** Whether its tools might find what this request leaves out. Without this function, they always might. */
  mayFillGapIn?(request: string): boolean;
  /** The person has moved on from this call's card, so whatever waits for it can end. */
  abandon?(callId: string): void;
}

/** Every toolset of this server. */
export interface Toolbox {
  toolsets(): Toolset[];
  /** How long one call may take, not counting its waits on a card. */
  timeoutMs: number;
}
