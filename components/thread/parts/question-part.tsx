import type { CardState } from "@/lib/client/thread/find-cards";
import { textAboveCard } from "@/lib/client/thread/text-above-card";
import type { Clarification } from "@/lib/protocol/clarification";
import type { Message } from "@/lib/protocol/message";
import { textOf } from "@/lib/protocol/read-parts";
import { QuestionCard } from "../../card/question-card";

interface Props {
  message: Message;
  clarification: Clarification;
  /** Left out when a later message shows the card. */
  card: CardState | undefined;
  isBusy: boolean;
}

export function QuestionPart({ message, clarification, card, isBusy }: Props) {
  // An explanation streams in, and its card follows once it is whole.
  if (!card || message.status === "streaming") return null;
  const textAbove = textAboveCard(textOf(message), clarification);
  return <QuestionCard {...{ message, clarification, card, textAbove, isBusy }} />;
}
