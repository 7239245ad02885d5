import { useEffect, useState } from "react";
import { withoutMarks } from "@/lib/client/markdown/without-marks";
import { sentences, t } from "@/lib/client/text/t";
import type { Message } from "@/lib/protocol/message";
import { cardOf, partOf, takenOffer, textOf } from "@/lib/protocol/read-parts";

const LONGEST = 2000;

/** Reads out finished answers and questions. The thread itself is no live region, or every token would be read. */
export function Announcer({ message }: { message: Message | null }) {
  const [expired, setExpired] = useState<Message | null>(null);
  // Left in place, the text would be met a second time by someone reading down the page.
  useEffect(() => {
    const timer = setTimeout(() => setExpired(message), 10_000);
    return () => clearTimeout(timer);
  }, [message]);

  return (
    <div role="log" aria-label={t("spoken.label")} aria-live="polite" className="sr-only">
      {message && message !== expired && <p key={message.id}>{spoken(message)}</p>}
    </div>
  );
}

function spokenOffer(message: Message): string {
  const offer = partOf(message, "offer");
  if (!offer || takenOffer(message)) return "";
  const { depends_on, question, options } = offer.question;
  const labels = options.map(({ label }) => label).join(", ");
  return t("spoken.offer", { text: [depends_on ?? question, labels].filter(Boolean).join(": ") });
}

function spoken(message: Message): string {
  const { status } = message;
  const [content, clarification, civic] = [textOf(message), cardOf(message), partOf(message, "civic_result")?.civic];
  // A failure is an alert in the thread.
  if (status === "failed") return "";
  if (status === "stopped") return t("spoken.stopped");
  if (civic) return t("spoken.subject_line", { text: civic.subject_line });
  if (clarification) {
    const labels = clarification.questions.flatMap(({ options }) => options.map(({ label }) => label));
    return sentences(
      t("spoken.asks", { text: content }),
      labels.length > 0 && t("spoken.options", { options: labels.join(", ") }),
    );
  }
  const text = withoutMarks(content.slice(0, LONGEST));
  const isCut = content.length > LONGEST;
  return sentences(
    t("spoken.says", { text: isCut ? `${text}…` : text }),
    isCut && t("spoken.rest"),
    spokenOffer(message),
  );
}
