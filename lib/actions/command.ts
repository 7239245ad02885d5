import type { Locale } from "@/lib/protocol/locale";
import type { FactKey } from "@/lib/protocol/question";

export const TARGET_KINDS = ["note", "workspace", "conversation"] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

/** What a message tells the app to do. `locale` is the language that it was said in, unless that is English. */
export type Command = { locale?: Locale } & (
  | { type: "show_notes" | "delete" }
  | { type: "rename"; title: string | undefined }
  /** A null value forgets the fact. */
  | { type: "fact"; key: FactKey; value: string | null }
  /**
   * `kind` is set when the message names it. `loose` is for verbs such as "show" that mostly begin ordinary requests, so
   * that a miss goes to the model.
   */
  | { type: "open"; name: string; kind: TargetKind | undefined; loose: boolean }
);
