import { CornerDownRight } from "lucide-react";
import { t } from "@/lib/client/text/t";
import type { Assumption } from "@/lib/protocol/question";
import { chipClass } from "../ui/chip";
import { useThreadActions } from "./thread-actions";

interface Props {
  id: string;
  assumptions: Assumption[];
  canChange: boolean;
  isBusy: boolean;
}

export function Assumptions({ id, assumptions, canChange, isBusy }: Props) {
  const { choose } = useThreadActions();
  return assumptions.map(({ text, alternatives, labels }) => (
    <div
      key={text}
      role="group"
      aria-label={t("answer.assumption")}
      className="flex flex-wrap items-center gap-1.5 text-sm text-muted"
    >
      <p className="me-1 flex gap-1.5 wrap-anywhere">
        <CornerDownRight className="mt-0.5 size-4 shrink-0 text-accent" aria-hidden />
        <bdi>{text}</bdi>
      </p>
      {canChange &&
        alternatives.map((alternative, index) => (
          <button
            key={alternative}
            type="button"
            disabled={isBusy}
            onClick={() => choose(id, { alternative })}
            className={chipClass}
          >
            {labels?.[index] ?? t("answer.instead", { reading: alternative })}
          </button>
        ))}
    </div>
  ));
}
