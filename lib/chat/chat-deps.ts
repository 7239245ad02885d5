import type { Civic } from "@/lib/civic/civic";
import type { Detector } from "@/lib/clarification/gaps/detection";
import type { ReplyReader } from "@/lib/clarification/replies/reply";
import type { InsightsPort } from "@/lib/insights/insights-port";
import type { ChatModel } from "@/lib/models/chat-model";
import type { Retriever } from "@/lib/retrieval/create-retriever";
import type { Logger } from "@/lib/runtime/logger";
import type { Toolbox } from "@/lib/tools/tool";
import type { AnswerRunner } from "./answers/answer-runner";

export interface AskingSettings {
  /** False: never ask about ambiguity. */
  enabled: boolean;
  /** The default for whether the model words a question. */
  useLlm: boolean;
}

/** All that the composition root hands to a turn, apart from the person's store. */
export interface ChatDeps {
  model: ChatModel;
  /** The model that the admin has named for small jobs, if there is one. */
  quickModel?: () => string | undefined;
  detector: Detector;
  replies: ReplyReader;
  retriever: Retriever;
  civic: Civic;
  insights: InsightsPort;
  answers: AnswerRunner;
  tools?: Toolbox;
  asking: AskingSettings;
  logger: Logger;
}
