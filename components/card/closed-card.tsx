import { Check, CircleSlash, SkipForward } from "lucide-react";
import { useState } from "react";
import { cardLabels } from "@/lib/protocol/card-labels";
import type { Answer, Clarification, Outcome } from "@/lib/protocol/clarification";
import type { Message } from "@/lib/protocol/message";
import { useThreadActions } from "../thread/thread-actions";
import { Button } from "../ui/button";
import { cx } from "../ui/cx";
import { CardForm } from "./card-form";
import { NeedlessButton } from "./needless-button";

const ICONS = { answered: Check, skipped: SkipForward, cancelled: CircleSlash, unanswered: CircleSlash };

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
  const { questions, mode, locale } = clarification;
  const labels = cardLabels(clarification);

  return (
    <fieldset aria-label={labels.closed} lang={locale ?? "en"} className="min-w-0 rounded-2xl border px-4 pt-3 pb-2">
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
            const Icon = ICONS[answer ? "answered" : status];
            return (
              <div key={id}>
                <dt dir="auto" className="wrap-anywhere text-muted">
                  {question}
                </dt>
                <dd className={cx("mt-1 flex gap-1.5 font-medium", !answer && "text-muted")}>
                  <Icon className={cx("mt-0.5 size-4 shrink-0", answer && "text-accent")} aria-hidden />
                  <bdi className="line-clamp-3 wrap-anywhere">{answer?.text.slice(0, 500) ?? labels[status]}</bdi>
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
            {isChanging ? labels.keep : status === "answered" ? labels.change : labels.answer_now}
          </Button>
          {!isChanging && <NeedlessButton message={message} />}
        </div>
      )}
    </fieldset>
  );
}
