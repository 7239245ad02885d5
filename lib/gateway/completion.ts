import type { OpenAiJson } from "@/lib/models/chat-model";

export type Completion = { whole: OpenAiJson } | { chunks: AsyncIterable<OpenAiJson> };
