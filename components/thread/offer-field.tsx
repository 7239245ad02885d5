import { useEffect, useId, useRef, useState, type KeyboardEvent, type SyntheticEvent } from "react";
import type { CardLabels } from "@/lib/protocol/card-labels";
import type { Question } from "@/lib/protocol/question";
import { PlacePicker } from "../card/place-picker";
import { Button } from "../ui/button";
import { cx } from "../ui/cx";
import { inputClass } from "../ui/field";
import { isSendKey } from "../ui/keys";

interface Props {
  question: Question;
  labels: CardLabels;
  initial: string;
  onSubmit: (detail: string) => void;
  onCancel: () => void;
}

/** The field for an offer that has nothing to tap. It keeps its text, in case the request fails. */
export function OfferField({ question, labels, initial, onSubmit, onCancel }: Props) {
  const [text, setText] = useState(initial);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  useEffect(() => {
    form.current?.querySelector<HTMLElement>("input, textarea")?.focus();
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (text.trim()) onSubmit(text);
  }
  function cancelOnEscape({ key, nativeEvent }: KeyboardEvent) {
    if (key === "Escape" && !nativeEvent.isComposing) onCancel();
  }

  const control = { id, "aria-describedby": question.how && `${id}-how` };
  return (
    <form
      ref={form}
      className="flex max-w-xl scroll-mb-8 flex-col gap-1.5 text-ink sm:ms-5.5"
      onSubmit={submit}
      onKeyDown={cancelOnEscape}
    >
      <label htmlFor={id} className="font-medium">
        {question.question}
      </label>
      {question.type === "location_picker" ? (
        <PlacePicker
          {...{ ...control, labels, text }}
          onType={setText}
          onPick={({ display_name }) => {
            setText(display_name);
            onSubmit(display_name);
          }}
        />
      ) : (
        <textarea
          {...control}
          dir="auto"
          rows={2}
          value={text}
          className={cx(inputClass, "field-sizing-content max-h-60 min-h-14 resize-none")}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => isSendKey(event) && submit(event)}
        />
      )}
      {question.how && (
        <p id={`${id}-how`} className="text-[0.8125rem] text-muted">
          {question.how}
        </p>
      )}
      <div className="flex gap-2">
        <Button type="submit" variant="primary" size="sm" disabled={!text.trim()}>
          {labels.answer_again}
        </Button>
        <Button variant="ghost" size="sm" onClick={onCancel}>
          {labels.cancel}
        </Button>
      </div>
    </form>
  );
}
