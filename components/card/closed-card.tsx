import { Check, CircleSlash, SkipForward } from "lucide-react";
import { useState } from "react";
import type { Answer, Clarification, Outcome } from "@/lib/protocol/clarification";
import type { Message } from "@/lib/protocol/message";
import { useThreadActions } from "../thread/thread-actions";
import { Button } from "../ui/button";
import { cx } from "../ui/cx";
import { CardForm } from "./card-form";
import { NeedlessButton } from "./needless-button";

const OUTCOMES = {
  answered: { icon: Check, label: "Answered" },
  skipped: { icon: SkipForward, label: "Skipped" },
  cancelled: { icon: CircleSlash, label: "Cancelled" },
  unanswered: { icon: CircleSlash, label: "Not answered" },
};

interface Props {
  message: Message;
  clarification: Clarification;
  status: Outcome;
  answers: Answer[];
  isBusy: boolean;
}

export function ClosedCard({ message, clarification, status, answers, isBusy }: Props) {
  const { choose } = useThreadActions();
  const [isChanging, setChanging] = useState(false);
  const { questions, mode } = clarification;

  return (
    <fieldset aria-label="Closed question" className="min-w-0 rounded-2xl border px-4 pt-3 pb-2">
      {isChanging ? (
        <fieldset disabled={isBusy} className="flex min-w-0 flex-col gap-4 pb-2">
          <CardForm
            clarification={clarification}
            earlier={answers}
            isQuestionShown
            onSubmit={(changed) => {
              setChanging(false);
              choose(message.id, { answers: changed });
            }}
          />
        </fieldset>
      ) : (
        <dl className="flex flex-col gap-2 pb-1 text-sm">
          {questions.map(({ id, question }) => {
            const answer = answers.findLast(
              (given) => given.question.id === id && given.question.question === question,
            );
            const { icon: Icon, label } = OUTCOMES[answer ? "answered" : status];
            return (
              <div key={id}>
                <dt dir="auto" className="wrap-anywhere text-muted">
                  {question}
                </dt>
                <dd className={cx("mt-1 flex gap-1.5 font-medium", !answer && "text-muted")}>
                  <Icon className={cx("mt-0.5 size-4 shrink-0", answer && "text-accent")} aria-hidden />
                  <bdi className="line-clamp-3 wrap-anywhere">{answer?.text.slice(0, 500) ?? label}</bdi>
                </dd>
              </div>
            );
          })}
        </dl>
      )}
      {mode !== "action" && (
        <div className="-mx-2.5 flex flex-wrap">
          <Button
            size="sm"
            variant="ghost"
            aria-expanded={isChanging}
            disabled={isBusy}
            onClick={() => setChanging(!isChanging)}
          >
            {isChanging ? "Keep it as it is" : status === "answered" ? "Change" : "Answer now"}
          </Button>
          {!isChanging && <NeedlessButton message={message} />}
        </div>
      )}
    </fieldset>
  );
}
