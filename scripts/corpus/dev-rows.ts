import type { Conversation } from "@/lib/clarification/gaps/message-passages";
import type { Question } from "@/lib/protocol/question";
import { projectPath } from "@/lib/runtime/project-path";
import type { PublicReply } from "./public-rows";
import { readJsonLines } from "./read-lines";

// The rows in `training/dev` were written apart from the training text. Thresholds are set on them.

interface DevMessage {
  text: string;
  history: Conversation["history"];
  lang: string;
  ask: boolean;
  /** A card asks the right thing if it holds one of these. */
  keywords: string[];
}

type DevReply = Omit<PublicReply, "id"> & { request: string; type: Question["type"]; lang: string };

const read = <Row>(name: string) => readJsonLines<Row>(projectPath("training/dev", `${name}.dev.jsonl`));

export const devMessages = () => read<DevMessage>("messages");
export const devReplies = () => read<DevReply>("replies");
