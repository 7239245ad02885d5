import type { Encoder } from "@/lib/encoder/encoder";
import type { ObjectModel } from "@/lib/models/chat-model";
import { statesDanger } from "../gaps/danger-guard";
import { readCard, type Cascade } from "./read-card";
import type { ReplyReader } from "./reply";
import { SHORT_REPLY, takesText, type Stage } from "./stage";
import { exactLabel, nearLabel } from "./stages/exact-label";
import { fixedPhrase, metaPhrase } from "./stages/fixed-phrase";
import { languageModel } from "./stages/language-model";
import { learned } from "./stages/learned";
import { position } from "./stages/position";

/** Cheapest first. Each rule decides or passes, and its key is what `decidedBy` reports. */
const RULES: Record<string, Stage> = {
  exact_label: exactLabel,
  meta_phrase: metaPhrase,
  fixed_phrase: fixedPhrase,
  position,
  near_label: nearLabel,
  pasted_material: ({ text, question }) =>
    question.type === "open" && text.length > SHORT_REPLY ? { intent: "ANSWERED", text } : undefined,
};

export function createReplyReader({ encoder, model }: { encoder: Encoder; model: ObjectModel }): ReplyReader {
  const cascade: Cascade = {
    byRule(typed) {
      for (const [decidedBy, stage] of Object.entries(RULES)) {
        const reply = stage(typed);
        if (reply) return { reply, decidedBy };
      }
      return statesDanger(typed.text)
        ? { reply: { intent: "NEW_TOPIC" }, urgent: true, decidedBy: "danger" }
        : undefined;
    },
    async byEncoder(typed) {
      const verdict = await learned(typed, encoder);
      return "reply" in verdict ? { ...verdict, decidedBy: "encoder" } : verdict;
    },
    async lastResort(typed, { isAnswer }, useLlm) {
      const reply = useLlm ? await languageModel(typed, model, isAnswer).catch(() => undefined) : undefined;
      if (reply) return { reply, decidedBy: "language_model" };
      const { question, text } = typed;
      return {
        reply: takesText(question) ? { intent: "ANSWERED", text } : { intent: "UNCLEAR" },
        decidedBy: "fallback",
      };
    },
  };

  return {
    async read({ question, text, request, useLlm }) {
      const typed = { question, text: text.trim(), request };
      const read = cascade.byRule(typed) ?? (await cascade.byEncoder(typed));
      return "reply" in read ? read : cascade.lastResort(typed, read, useLlm);
    },
    readCard: (input) => readCard(input, cascade),
  };
}
