import { complaintPassages } from "@/lib/civic/inference/complaint-passages";
import type { Tag } from "@/lib/encoder/encoder";
import { COMPLAINT_SIGNS, type ComplaintRow } from "../corpus/complaints";
import type { Example } from "./example";

export const complaintExample = ({ text, marks, scopes, targets, topic }: ComplaintRow): Example => ({
  passages: complaintPassages(text),
  heads: { scope: scopes, target: targets, topic },
  tags: topic ? (Object.keys(COMPLAINT_SIGNS) as Tag[]) : [],
  marks,
});
