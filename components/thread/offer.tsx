import { CornerDownRight } from "lucide-react";
import { useId, useRef, useState } from "react";
import { viewOnDemand } from "@/lib/client/on-demand";
import { cardLabels } from "@/lib/protocol/card-labels";
import type { Message } from "@/lib/protocol/message";
import type { PartOf } from "@/lib/protocol/part";
import { takenOffer, taskOf } from "@/lib/protocol/read-parts";
import { chipClass } from "../ui/chip";
import { Pulse } from "./pulse";
import { useThreadActions } from "./thread-actions";

const OfferField = viewOnDemand(
  async () => (await import("./offer-field")).OfferField,
  () => <Pulse />,
);

interface Props {
  message: Message;
  offer: PartOf<"offer">;
  isBusy: boolean;
}

/** One quiet line under an answer. It can be taken while that answer still streams, which stops it. */
export function Offer({ message, offer, isBusy }: Props) {
  const { id, status } = message;
  const { takeOffer } = useThreadActions();
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const leadId = useId();
  const { question } = offer;
  const labels = cardLabels(offer);
  const [task, taken] = [taskOf(message), takenOffer(message)];
  const isPlace = question.type === "location_picker";
  const take = (value: string) => takeOffer(id, { [question.id]: value });

  function close() {
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <fieldset
      aria-labelledby={leadId}
      lang={task?.mode === "chat" ? (task.locale ?? "en") : undefined}
      disabled={isBusy && status !== "streaming"}
      className="flex min-w-0 flex-col gap-2 text-sm text-muted"
    >
      <div className="flex flex-wrap items-center gap-1.5">
        <p id={leadId} className="me-1 flex gap-1.5 wrap-anywhere">
          <CornerDownRight className="mt-0.5 size-4 shrink-0" aria-hidden />
          <bdi>{question.depends_on ?? question.question}</bdi>
        </p>
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {question.options.map(({ value, label, description }) => {
            const isTaken = taken?.values.includes(value);
            return (
              <button
                key={value}
                type="button"
                title={description}
                aria-pressed={isTaken}
                className={chipClass}
                onClick={() => isTaken || take(value)}
              >
                <bdi>{label}</bdi>
              </button>
            );
          })}
        </div>
        {(isPlace || question.type === "open") && (
          <button
            ref={opener}
            type="button"
            aria-expanded={isOpen}
            className={chipClass}
            onClick={() => setOpen(!isOpen)}
          >
            {taken ? labels.change : isPlace ? labels.add_place : labels.add_detail}
          </button>
        )}
      </div>
      {isOpen && <OfferField {...{ question, labels }} initial={taken?.text ?? ""} onSubmit={take} onCancel={close} />}
      {!isOpen && taken?.values.length === 0 && (
        <figure className="ms-5.5 border-s-2 ps-3">
          <figcaption className="text-xs">{labels.you_added}</figcaption>
          <p dir="auto" className="line-clamp-4 whitespace-pre-wrap text-ink wrap-anywhere">
            {taken.text}
          </p>
        </figure>
      )}
    </fieldset>
  );
}
