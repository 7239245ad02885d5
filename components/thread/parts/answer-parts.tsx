import { t } from "@/lib/client/text/t";
import type { CardState } from "@/lib/client/thread/find-cards";
import { textAboveCard } from "@/lib/client/thread/text-above-card";
import type { Message } from "@/lib/protocol/message";
import type { Part } from "@/lib/protocol/part";
import { partsOf } from "@/lib/protocol/parts-of";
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

export function AnswerParts({ message, card, isBusy }: Props) {
  const { id, status, metadata } = message;
  const { clarification } = metadata;
  const isStreaming = status === "streaming";
  if (isStreaming && metadata.mode === "civic" && !clarification) return <Pulse text={t("answer.finding_offices")} />;

  const content = clarification && card ? textAboveCard(message.content, clarification) : message.content;
  const parts = partsOf({ ...message, content });
  const lastText = parts.findLast(({ type }) => type === "text");

  function draw(part: Part, key: string) {
    switch (part.type) {
      case "text":
        return <TextPart key={key} part={part} isStreaming={isStreaming && part === lastText} />;
      case "reasoning":
        return <ReasoningPart key={key} text={part.text} isGoing={isStreaming && !content} />;
      case "question":
        return <QuestionPart key={key} clarification={part.clarification} {...{ message, card, isBusy }} />;
      case "tool_call":
        return <ToolCallPart key={key} call={part} />;
      case "source":
        return <SourcePart key={key} source={part} />;
      case "file":
        return <FilePart key={key} file={part.file} isAnswer />;
      case "civic_result":
        return <CivicResultPart key={key} id={id} draft={part.civic} />;
      case "notice":
        return <NoticePart key={key} text={part.text} />;
    }
  }

  // Keys count within a type, so that text which arrives above a part does not fold it up again.
  const keyOf = (part: Part) => `${part.type} ${parts.filter(({ type }) => type === part.type).indexOf(part)}`;
  return (
    <>
      {parts.map((part) => draw(part, keyOf(part)))}
      {isStreaming && isSilent(parts) && <Pulse />}
    </>
  );
}
