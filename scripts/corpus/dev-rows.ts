import type { Conversation } from "@/lib/clarification/gaps/message-passages";
import type { Question } from "@/lib/protocol/question";
import { projectPath } from "@/lib/runtime/project-path";
import type { PublicComplaint, PublicReply } from "./public-rows";
import { readJsonLines, readLines } from "./read-lines";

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

interface DevComplaint {
  text: string;
  country: string;
  place: string | null;
  target_type: string;
  /** A subject line names the problem if it holds one of these. */
  subject_keywords: string[];
  office_keywords: string[];
}

const read = <Row>(name: string) => readJsonLines<Row>(projectPath("training/dev", `${name}.dev.jsonl`));

export const devMessages = () => read<DevMessage>("messages");
export const devReplies = () => read<DevReply>("replies");
export const devComplaints = () => read<DevComplaint>("complaints");

/** One-line complaints and petitions, some of them too vague to send without a question. */
export const devShortComplaints = (): PublicComplaint[] =>
  readLines("dev", "short-complaints.dev.txt").map((line) => {
    const words = line.split(" ");
    const [country = null, scope = null, target_type = null, ask] = words.map((word) => (word === "-" ? null : word));
    return { message: words.slice(4).join(" "), country, scope, target_type, ask: ask === "yes" };
  });
