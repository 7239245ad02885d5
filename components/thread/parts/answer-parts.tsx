import type { CardState } from "@/lib/client/thread/find-cards";
import { textAboveCard } from "@/lib/client/thread/text-above-card";
import type { Clarification } from "@/lib/protocol/clarification";
import type { Message } from "@/lib/protocol/message";
import type { MainPart, Part } from "@/lib/protocol/part";
import { afterCalls, cardOf, partsOf, taskOf } from "@/lib/protocol/read-parts";
import { isMain } from "@/lib/protocol/write-parts";
import { CitedSources, passageId } from "../../markdown/cited-sources";
import { Pulse } from "../pulse";
import { CivicResultPart } from "./civic-result-part";
import { FilePart } from "./file-part";
import { NoticePart } from "./notice-part";
import { QuestionPart } from "./question-part";
import { ReasoningPart } from "./reasoning-part";
import { SourcePart } from "./source-part";
import { TextPart } from "./text-part";
import { ToolCallPart } from "./tool-call-part";

interface Props {
  message: Message;
  /** Given if this message shows its question's card. */
  card: CardState | undefined;
  isBusy: boolean;
}

/** Nothing shows that the answer is on its way: no text is growing, and no spinner turns. */
function isSilent(parts: Part[]): boolean {
  const last = parts.findLast(({ type }) => type === "text" || type === "reasoning" || type === "tool_call");
  const isRunning = parts.some((part) => part.type === "tool_call" && part.status === "running");
  return !isRunning && (last === undefined || last.type === "tool_call");
}

/** The last text ends with what the card says, so that is taken off where the card is drawn. */
function aboveCard(message: Message, clarification: Clarification): Part[] {
  const last = partsOf(afterCalls(message), "text").at(-1);
  return message.parts.map((part) =>
    part === last ? { ...last, text: textAboveCard(last.text, clarification) } : part,
  );
}

export function AnswerParts({ message, card, isBusy }: Props) {
  const { id, status } = message;
  const clarification = cardOf(message);
  const isStreaming = status === "streaming";
  if (isStreaming && taskOf(message)?.mode === "civic") return <Pulse text="Finding the offices…" />;

  const parts = (clarification && card ? aboveCard(message, clarification) : message.parts)
    .filter(isMain)
    .filter((part) => part.type !== "text" || part.text.trim());
  const lastText = parts.findLast(({ type }) => type === "text");

  function draw(part: MainPart, key: string) {
    switch (part.type) {
      case "text":
        return <TextPart key={key} part={part} isStreaming={isStreaming && part === lastText} />;
      case "reasoning":
        return <ReasoningPart key={key} text={part.text} isGoing={isStreaming && !lastText} />;
      case "question":
        return <QuestionPart key={key} clarification={part.clarification} {...{ message, card, isBusy }} />;
      case "tool_call":
        return <ToolCallPart key={key} call={part} />;
      case "source":
        return <SourcePart key={key} id={passageId(id, part)} source={part} />;
      case "file":
        return <FilePart key={key} file={part.file} isAnswer />;
      case "civic_result":
        return <CivicResultPart key={key} id={id} draft={part.civic} />;
      case "notice":
        return <NoticePart key={key} text={part.text} />;
    }
  }

  // Keys count within a type, so that text which arrives above a part does not fold it up again.
  const keyOf = (part: MainPart) => `${part.type} ${parts.filter(({ type }) => type === part.type).indexOf(part)}`;
  return (
    <CitedSources value={{ messageId: id, sources: partsOf(message, "source") }}>
      {parts.map((part) => draw(part, keyOf(part)))}
      {isStreaming && isSilent(parts) && <Pulse />}
    </CitedSources>
  );
}
