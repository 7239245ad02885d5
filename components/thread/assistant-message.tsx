import { ArrowUpRight, RefreshCw } from "lucide-react";
import { memo } from "react";
import { actionPath } from "@/lib/client/conversation-actions";
import { fromServer } from "@/lib/client/text/from-server";
import { t } from "@/lib/client/text/t";
import type { CardState } from "@/lib/client/thread/find-cards";
import type { Message } from "@/lib/protocol/message";
import { Button, buttonClass } from "../ui/button";
import { cx } from "../ui/cx";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";
import { AnswerActions } from "./answer-actions";
import { Assumptions } from "./assumptions";
import { BranchPicker } from "./branch-picker";
import { Offer } from "./offer";
import { AnswerParts } from "./parts/answer-parts";
import { RememberButton } from "./remember-button";
import { useThreadActions } from "./thread-actions";

interface Props {
  message: Message;
  /** Given if this message shows its question's card. It is two props so that an unchanged message is not drawn again. */
  cardStatus: CardState["status"] | undefined;
  cardAnswers: CardState["answers"] | undefined;
  isLast: boolean;
  isBusy: boolean;
}

export const AssistantMessage = memo(function AssistantMessage(props: Props) {
  const { message, cardStatus, cardAnswers = [], isLast, isBusy } = props;
  const { id, status, content, metadata } = message;
  const { regenerate } = useThreadActions();
  const isStreaming = status === "streaming";
  const opens = metadata.action && actionPath(metadata.action);
  const canRedo = metadata.task !== undefined && metadata.mode !== "action";

  return (
    <article
      aria-label="Askback"
      aria-busy={isStreaming}
      data-id={id}
      data-role="assistant"
      data-status={status}
      className={cx("group flex flex-col gap-2", metadata.clarification && "gap-3 not-last:mb-5")}
    >
      {metadata.assumptions && (
        <Assumptions id={id} assumptions={metadata.assumptions} canChange={canRedo} isBusy={isBusy} />
      )}
      <AnswerParts
        message={message}
        card={cardStatus && { status: cardStatus, answers: cardAnswers }}
        isBusy={isBusy}
      />
      {status === "stopped" && !metadata.clarification && <p className="text-sm text-muted">{t("answer.stopped")}</p>}
      {status === "failed" && (
        <Notice
          tone="error"
          action={
            canRedo && (
              <Button size="sm" disabled={isBusy} onClick={() => regenerate(id)}>
                <RefreshCw aria-hidden />
                {t("answer.retry")}
              </Button>
            )
          }
        >
          {metadata.error ? fromServer(metadata.error.message, metadata.error.code) : t("answer.cut_off")}
        </Notice>
      )}
      {opens && (
        <Link href={opens} className={cx(buttonClass("secondary", "sm"), "self-start")}>
          <span className="truncate">{t("answer.open", { title: metadata.action?.title })}</span>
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
