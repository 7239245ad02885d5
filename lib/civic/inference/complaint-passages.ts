import type { Passage } from "@/lib/encoder/passage";

/** What the encoder reads of a complaint, or of one stretch of a long one. */
export const complaintPassages = (text: string): Passage[] => [{ role: "complaint", text, mostTokens: 200 }];
