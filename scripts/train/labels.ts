import { TOPIC_LABELS } from "@/lib/civic/topics";
import { GAPS } from "@/lib/clarification/gaps/catalogue/gaps";
import { TAGS, type Head } from "@/lib/encoder/encoder";
import { MAIN_ROLES, ROLES } from "@/lib/encoder/passage";
import { scopeSchema, targetTypeSchema } from "@/lib/protocol/civic";

const heads: Record<Head, string[]> = {
  need: ["clear", "missing"],
  gap: Object.keys(GAPS),
  danger: ["safe", "danger"],
  language: ["en", "es", "fr", "de", "pt", "it", "hi", "zh", "ja", "other"],
  intent: ["option", "own", "yes", "no", "none", "skip", "meta", "new", "pause", "unclear", "danger"],
  scope: scopeSchema.options,
  target: targetTypeSchema.options,
  topic: Object.keys(TOPIC_LABELS),
};

/** The meaning of the network's inputs and outputs, in their order. It is saved beside the weights. */
export const LABELS = {
  roles: ROLES,
  main_roles: MAIN_ROLES.length,
  first_option_role: ROLES.indexOf("option_0"),
  heads,
  tags: TAGS,
};
