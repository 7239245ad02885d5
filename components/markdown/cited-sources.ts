import { createContext } from "react";
import type { Source } from "@/lib/protocol/part";

/** The sources that the text inside may cite by number. */
export const CitedSources = createContext({ messageId: "", sources: [] as Source[] });

export const passageId = (messageId: string, { number }: Source) =>
  `passage-${encodeURIComponent(messageId)}-${number}`;
