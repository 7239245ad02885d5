import { ArrowUpRight, RefreshCw } from "lucide-react";
import { memo } from "react";
import { actionPath } from "@/lib/client/conversation-actions";
import type { CardState } from "@/lib/client/thread/find-cards";
import type { Message } from "@/lib/protocol/message";
import { cardOf, partOf, taskOf, textOf } from "@/lib/protocol/read-parts";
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
  const { id, status } = message;
  const { regenerate } = useThreadActions();
  const isStreaming = status === "streaming";
  const clarification = cardOf(message);
  const assumed = partOf(message, "assumed");
  const action = partOf(message, "action")?.action;
  const offer = partOf(message, "offer");
  const remember = partOf(message, "remember");
  const opens = action && actionPath(action);
  const canRedo = taskOf(message) !== undefined;

  return (
    <article
      aria-label="Askback"
      aria-busy={isStreaming}
      data-id={id}
      data-role="assistant"
      data-status={status}
      className={cx("group flex flex-col gap-2", clarification && "gap-3 not-last:mb-5")}
    >
      {assumed && <Assumptions id={id} assumptions={assumed.assumptions} canChange={canRedo} isBusy={isBusy} />}
      <AnswerParts
        message={message}
        card={cardStatus && { status: cardStatus, answers: cardAnswers }}
        isBusy={isBusy}
      />
      {status === "stopped" && !clarification && <p className="text-sm text-muted">You stopped this answer.</p>}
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
          {partOf(message, "error")?.message ?? "This answer was cut off before it was finished."}
        </Notice>
      )}
      {opens && (
        <Link href={opens} className={cx(buttonClass("secondary", "sm"), "self-start")}>
          <span className="truncate">Open {action?.title}</span>
          <ArrowUpRight aria-hidden />
        </Link>
      )}
      {offer && textOf(message) && status !== "failed" && <Offer message={message} offer={offer} isBusy={isBusy} />}
      {remember && !isStreaming && <RememberButton fact={remember} />}
      {clarification ? (
        <BranchPicker message={message} isBusy={isBusy} />
      ) : (
        !isStreaming && <AnswerActions message={message} canRedo={canRedo} isShown={isLast} isBusy={isBusy} />
      )}
    </article>
  );
});
