import type { Encoder } from "@/lib/encoder/encoder";
import type { ObjectModel } from "@/lib/models/chat-model";
import { readCard, type ReadTurn } from "./read-card";
import type { Reply, ReplyReader } from "./reply";
import { aboutTheQuestion } from "./stages/about-the-question";
import { agreement } from "./stages/agreement";
import { classifier } from "./stages/classifier";
import { describedOption } from "./stages/described-option";
import { exactLabel } from "./stages/exact-label";
import { languageModel } from "./stages/language-model";
import { metaPhrase } from "./stages/meta-phrase";
import { namedOption } from "./stages/named-option";
import { neither } from "./stages/neither";
import { newRequest, newTopic } from "./stages/new-topic";
import { noAnswer } from "./stages/no-answer";
import { nothingMore } from "./stages/nothing-more";
import { ownWords } from "./stages/own-words";
import { pastedMaterial } from "./stages/pasted-material";
import { refusal } from "./stages/refusal";
import { relatedOption } from "./stages/related-option";
import { similarOption } from "./stages/similar-option";
import { wayOut } from "./stages/way-out";
import { createTurn, type Turn } from "./turn";

type Stages = Record<string, (turn: Turn) => Reply | undefined | Promise<Reply | undefined>>;

export function createReplyReader({ encoder, model }: { encoder: Encoder; model: ObjectModel }): ReplyReader {
  // Cheapest first. Each stage decides or passes, and its key is what `decidedBy` reports.
  const rules: Stages = {
    exact_label: exactLabel,
    meta_phrase: metaPhrase,
    pasted_material: pastedMaterial,
    way_out: wayOut,
    neither,
    nothing_more: nothingMore,
    no_answer: noAnswer,
    about_the_question: aboutTheQuestion,
    named_option: namedOption,
    refusal,
    agreement,
    classifier,
    new_request: newRequest,
    described_option: describedOption,
    related_option: relatedOption,
  };
  const meaning: Stages = {
    ...rules,
    similar_option: (turn) => similarOption(turn, encoder).catch(() => undefined),
    own_words: ownWords,
    new_topic: newTopic,
  };
  const all: Stages = { ...meaning, language_model: (turn) => languageModel(turn, model).catch(() => undefined) };

  const readTurn: ReadTurn = async (turn, depth) => {
    for (const [decidedBy, stage] of Object.entries({ rules, meaning, all }[depth])) {
      const reply = await stage(turn);
      if (reply) return { reply, decidedBy };
    }
    const reply: Reply = turn.takesText ? { intent: "ANSWERED", text: turn.text } : { intent: "UNCLEAR" };
    return { reply, decidedBy: "fallback" };
  };

  return {
    read: ({ question, text, useLlm }) => readTurn(createTurn(question, text), useLlm ? "all" : "meaning"),
    readCard: (input) => readCard(input, readTurn),
  };
}
