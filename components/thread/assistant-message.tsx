import { ArrowUpRight, RefreshCw } from "lucide-react";
import { memo } from "react";
import { actionPath } from "@/lib/client/conversation-actions";
import { viewOnDemand } from "@/lib/client/on-demand";
import type { CardState } from "@/lib/client/thread/find-cards";
import { textAboveCard } from "@/lib/client/thread/text-above-card";
import type { Message } from "@/lib/protocol/message";
import { QuestionCard } from "../card/question-card";
import { Markdown } from "../markdown/markdown";
import { PlainText } from "../markdown/plain-text";
import { Button, buttonClass } from "../ui/button";
import { cx } from "../ui/cx";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";
import { AnswerActions } from "./answer-actions";
import { Assumptions } from "./assumptions";
import { BranchPicker } from "./branch-picker";
import { Offer } from "./offer";
import { Pulse } from "./pulse";
import { Reasoning } from "./reasoning";
import { RememberButton } from "./remember-button";
import { useThreadActions } from "./thread-actions";

const CivicResult = viewOnDemand(
  async () => (await import("../civic/civic-result")).CivicResult,
  () => <Pulse />,
);

interface Props {
  message: Message;
  /** Given if this message shows its question's card. It is two props so that an unchanged message is not drawn again. */
  cardStatus: CardState["status"] | undefined;
  cardAnswers: CardState["answers"] | undefined;
  isLast: boolean;
  isBusy: boolean;
}

export const AssistantMessage = memo(function AssistantMessage(props: Props) {
  const { message, isLast, isBusy } = props;
  const { id, status, content, metadata } = message;
  const { regenerate } = useThreadActions();
  const isStreaming = status === "streaming";
  const opens = metadata.action && actionPath(metadata.action);
  const canRedo = metadata.task !== undefined && metadata.mode !== "action";

  return (
    <article
      aria-label="Askback"
      aria-busy={isStreaming}
      data-role="assistant"
      data-status={status}
      className={cx("group flex flex-col gap-2", metadata.clarification && "gap-3 not-last:mb-5")}
    >
      {metadata.assumptions && (
        <Assumptions id={id} assumptions={metadata.assumptions} canChange={canRedo} isBusy={isBusy} />
      )}
      {metadata.reasoning && <Reasoning text={metadata.reasoning} isGoing={isStreaming && !content} />}
      <Body {...props} />
      {metadata.notices?.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {status === "stopped" && !metadata.clarification && (
        <p className="text-sm text-muted">You stopped this answer.</p>
      )}
      {status === "failed" && (
        <Notice
          tone="error"
          action={
            canRedo && (
              <Button size="sm" disabled={isBusy} onClick={() => regenerate(id)}>
                <RefreshCw aria-hidden />
                Retry
              </Button>
            )
          }
        >
          {metadata.error?.message ?? "This answer was cut off before it was finished."}
        </Notice>
      )}
      {opens && (
        <Link href={opens} className={cx(buttonClass("secondary", "sm"), "self-start")}>
          <span className="truncate">Open {metadata.action?.title}</span>
          <ArrowUpRight aria-hidden />
        </Link>
      )}
      {metadata.offer && content && status !== "failed" && (
        <Offer message={message} offer={metadata.offer} isBusy={isBusy} />
      )}
      {metadata.remember && !isStreaming && <RememberButton fact={metadata.remember} />}
      {metadata.clarification ? (
        <BranchPicker message={message} isBusy={isBusy} />
      ) : (
        !isStreaming && <AnswerActions message={message} canRedo={canRedo} isShown={isLast} isBusy={isBusy} />
      )}
    </article>
  );
});

function Body({ message, cardStatus, cardAnswers = [], isBusy }: Props) {
  const { id, status, content, metadata } = message;
  const { clarification, civic } = metadata;
  const isStreaming = status === "streaming";
  // An explanation streams in, and its card follows once it is whole.
  if (isStreaming && clarification && metadata.reply_intent === "META")
    return content ? <PlainText text={textAboveCard(content, clarification)} /> : <Pulse />;
  if (isStreaming && metadata.mode === "civic") return <Pulse text="Finding the offices…" />;
  if (isStreaming && (!content || clarification)) return metadata.reasoning ? null : <Pulse />;
  if (civic) return <CivicResult id={id} draft={civic} />;
  const isAskbacks = metadata.mode !== undefined && metadata.task === undefined;
  if (!clarification && !isAskbacks) return content && <Markdown text={content} isStreaming={isStreaming} />;
  // A model may write before it asks. Askback's own sentences quote the person, whose words stay text.
  const Text = metadata.model ? Markdown : PlainText;
  if (!clarification || !cardStatus) return <Text text={content} />;

  const text = textAboveCard(content, clarification);
  const card = { status: cardStatus, answers: cardAnswers };
  return (
    <>
      {text && <Text text={text} />}
      <QuestionCard message={message} clarification={clarification} card={card} textAbove={text} isBusy={isBusy} />
    </>
  );
}
