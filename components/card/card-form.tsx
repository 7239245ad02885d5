import { useId, useState, type ReactNode } from "react";
import { viewOnDemand } from "@/lib/client/on-demand";
import { cardLabels, type CardLabels } from "@/lib/protocol/card-labels";
import type { Answer, Clarification } from "@/lib/protocol/clarification";
import type { Option, Question } from "@/lib/protocol/question";
import { Button } from "../ui/button";
import { inputClass } from "../ui/field";
import { OptionButtons, OptionRadios } from "./options";

const PlaceQuestion = viewOnDemand(
  async () => (await import("./place-question")).PlaceQuestion,
  () => <div className="h-20 animate-pulse rounded-lg bg-panel" />,
);

const optionsOf = ({ type, options }: Question, labels: CardLabels): Option[] =>
  type === "yes_no" ? (["yes", "no"] as const).map((value) => ({ value, label: labels[value] })) : options;

/** What a question starts on: the answer it was given before, or else the best guess. */
function startingChoice(question: Question, earlier: Answer[], labels: CardLabels): Option | undefined {
  const answer = earlier.findLast((given) => given.question.id === question.id);
  const takesWords = question.type === "open" || question.type === "location_picker";
  if (answer && takesWords && answer.values.length === 0) return { value: answer.text, label: answer.text };
  const value = answer ? answer.values[0] : question.preselected;
  return optionsOf(question, labels).find((option) => option.value === value);
}

interface Props {
  clarification: Clarification;
  /** Given when a closed card is being changed. */
  earlier?: Answer[];
  isQuestionShown: boolean;
  onSubmit: (answers: Record<string, string>) => void;
  /** Shown between a question and its answers. */
  children?: ReactNode;
}

/** It is not a `form`, so that no stray Enter can submit it. */
export function CardForm({ clarification, earlier, isQuestionShown, onSubmit, children }: Props) {
  const { questions, mode, tool } = clarification;
  const labels = cardLabels(clarification);
  const formId = useId();
  const [choices, setChoices] = useState(() =>
    questions.map((question) => startingChoice(question, earlier ?? [], labels)),
  );

  const lone = questions.length === 1 ? questions[0]?.type : undefined;
  const isOneTap = lone === "chips" || lone === "yes_no";
  // A field gives a tool the text exactly, where a typed reply is read first.
  const usesComposer = lone === "open" && !earlier && !tool;
  const values = choices.map((choice) => choice?.value.trim());
  const isMissing = questions.some(({ required }, index) => required && !values[index]) || !values.some(Boolean);

  function control(question: Question, index: number, labelId: string) {
    const choice = choices[index];
    const onChange = (option: Option | undefined) => setChoices((all) => all.with(index, option));
    const options = optionsOf(question, labels);
    if (isOneTap) {
      const onPick = (value: string) => onSubmit({ [question.id]: value });
      return (
        <OptionButtons
          options={options}
          marked={choice?.value}
          mark={earlier?.length ? labels.chosen : labels.best_guess}
          onPick={onPick}
        />
      );
    }
    if (usesComposer) return <p className="text-sm text-muted">{labels.type_below}</p>;
    if (question.type === "location_picker") {
      return <PlaceQuestion {...{ labelId, options, choice, onChange, labels }} isCivic={mode === "civic"} />;
    }
    if (question.type !== "open") {
      return (
        <OptionRadios
          {...{ labelId, options, onChange }}
          value={choice?.value}
          isList={question.type === "single_choice"}
        />
      );
    }
    return (
      <textarea
        aria-labelledby={labelId}
        dir="auto"
        rows={2}
        className={inputClass}
        value={choice?.value ?? ""}
        onChange={({ target: { value } }) => onChange({ value, label: value })}
      />
    );
  }

  function submit() {
    const given = questions.flatMap(({ id }, index) => (values[index] ? [[id, values[index]] as const] : []));
    onSubmit(Object.fromEntries(given));
  }

  return (
    <>
      {questions.map((question, index) => {
        const labelId = `${formId}-${index}`;
        return (
          <div key={question.id} role="group" aria-labelledby={labelId} className="flex flex-col gap-2.5">
            <p id={labelId} dir="auto" hidden={!isQuestionShown} className="font-medium wrap-anywhere">
              {question.question}
            </p>
            {children}
            {control(question, index, labelId)}
          </div>
        );
      })}
      {!isOneTap && !usesComposer && (
        <Button variant="primary" className="self-start" disabled={isMissing} onClick={submit}>
          {labels.continue}
        </Button>
      )}
    </>
  );
}
