import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Conversation } from "@/lib/clarification/gaps/message-passages";
import type { Asked } from "@/lib/clarification/replies/reply-passages";
import { PUBLIC_DATA } from "../public-data";
import { readJsonLines } from "./read-lines";

export interface PublicMessage {
  id: string;
  message: string;
  history?: Conversation["history"];
  label: "ask" | "answer";
  kind?: string;
}

export interface PublicReply {
  id: string;
  question: string;
  options: Asked["question"]["options"];
  reply: string;
  label: string;
  selected?: number[];
}

/** A label is null where the text does not say. */
export interface PublicComplaint {
  message: string;
  country: string | null;
  scope: string | null;
  target_type: string | null;
  ask: boolean;
}

/** The rows of every `SET.PART.jsonl` in a folder of the public data, or none if the data is not there. */
function readSets<Row>(folder: string, part: "train" | "dev"): (Row & { set: string })[] {
  const directory = path.join(PUBLIC_DATA, folder);
  const ending = `.${part}.jsonl`;
  return (existsSync(directory) ? readdirSync(directory) : [])
    .filter((file) => file.endsWith(ending))
    .sort()
    .flatMap((file) =>
      readJsonLines<Row>(path.join(directory, file)).map((row) => ({ ...row, set: file.slice(0, -ending.length) })),
    );
}

export const publicMessages = (part: "train" | "dev") => readSets<PublicMessage>("ask", part);
export const publicReplies = (part: "train" | "dev") => readSets<PublicReply>("replies", part);
export const publicComplaints = () => readSets<PublicComplaint>("civic", "dev");
