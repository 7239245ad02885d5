import { Check, MessageCircleQuestion } from "lucide-react";
import type { CardState } from "@/lib/client/thread/find-cards";
import { cardLabels } from "@/lib/protocol/card-labels";
import type { Clarification } from "@/lib/protocol/clarification";
import type { Message } from "@/lib/protocol/message";
import { useThreadActions } from "../thread/thread-actions";
import { Button } from "../ui/button";
import { CardForm } from "./card-form";
import { ClosedCard } from "./closed-card";
import { NeedlessButton } from "./needless-button";
import { ToolDetails } from "./tool-details";

interface Props {
  message: Message;
  clarification: Clarification;
  card: CardState;
  /** What the message says above the card, which the card does not say again. */
  textAbove: string;
  isBusy: boolean;
}

export function QuestionCard({ message, clarification, card, textAbove, isBusy }: Props) {
  const { reply } = useThreadActions();
  const { id, questions, heading, intro, settled, last, mode, locale, tool, shortcuts } = clarification;
  const labels = cardLabels(clarification);
  if (card.status !== "open") {
    return (
      <ClosedCard
        message={message}
        clarification={clarification}
        status={card.status}
        answers={card.answers}
        isBusy={isBusy}
      />
    );
  }

  const isYesNo = questions.every(({ type }) => type === "yes_no");
  const choices = questions.filter(({ options }) => options.length > 1);
  const all = Object.fromEntries(choices.map(({ id, options }) => [id, options.map(({ value }) => value)]));
  const explain = () =>
    reply({
      message: labels.explain,
      clarification_id: id,
      is_clarification_response: true,
      clarification_response: labels.explain,
      original_query: clarification.original_query,
    });

  return (
    <fieldset
      data-card
      aria-label={heading ?? labels.question}
      lang={locale ?? "en"}
      disabled={isBusy}
      className="min-w-0 rounded-2xl border bg-raised shadow-card"
    >
      <div className="flex flex-col gap-4 p-4">
        {heading && (
          <div className="flex gap-2.5">
            <MessageCircleQuestion className="mt-0.5 size-5 shrink-0 text-accent" aria-hidden />
            <div>
              <h2 className="font-semibold wrap-anywhere">{heading}</h2>
              {intro && <p className="text-sm wrap-anywhere whitespace-pre-line text-muted">{intro}</p>}
            </div>
          </div>
        )}
        {settled.map(({ question, text }) => (
          <p key={question.id} className="flex gap-2 text-sm wrap-anywhere text-muted">
            <Check className="mt-0.5 size-4 shrink-0 text-accent" aria-hidden />
            <span>
              {question.question} <bdi className="font-medium text-ink">{text}</bdi>
            </span>
          </p>
        ))}
        <CardForm
          clarification={clarification}
          isQuestionShown={questions.length > 1 || !questions.some(({ question }) => textAbove.includes(question))}
          onSubmit={(answers) => reply({ clarification_id: id, answers })}
        >
          {tool && <ToolDetails tool={tool} />}
        </CardForm>
      </div>
      <div className="flex flex-wrap items-center gap-y-0.5 border-t p-1.5 max-sm:*:px-2 max-sm:*:text-[0.8125rem] sm:gap-x-1">
        {last === "way_out" && choices.length > 0 && (
          <Button size="sm" className="me-1" onClick={() => reply({ clarification_id: id, answers: all })}>
            {Object.values(all).flat().length === 2 ? labels.show_both : labels.show_all}
          </Button>
        )}
        {shortcuts?.map(({ value, label }) => (
          <Button
            key={value}
            size="sm"
            variant="ghost"
            className="max-w-full"
            onClick={() => reply({ clarification_id: id, answers: { shortcut: value } })}
          >
            <span className="truncate">{label}</span>
          </Button>
        ))}
        {(!isYesNo || last === "way_out" || tool?.asks === "detail") && (
          <Button
            size="sm"
            variant={last === "way_out" ? "secondary" : "ghost"}
            onClick={() => reply({ clarification_id: id, skip: true })}
          >
            {mode === "action" ? labels.skip : labels.skip_and_guess}
          </Button>
        )}
        <Button size="sm" variant="ghost" onClick={explain}>
          {labels.explain}
        </Button>
        {mode !== "action" && <NeedlessButton message={message} className="sm:ms-auto" />}
      </div>
    </fieldset>
  );
}
