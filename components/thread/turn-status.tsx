import { t } from "@/lib/client/text/t";
import type { TurnProgress } from "@/lib/client/thread/thread-reducer";
import type { Waiting } from "@/lib/protocol/model-status";
import { Spinner } from "../ui/spinner";
import { Pulse } from "./pulse";

/** Says why nothing is happening, when nothing is. */
export function TurnStatus({ turn }: { turn: TurnProgress }) {
  if (turn.status === "sending") return <Pulse />;
  const waiting = turn.status === "streaming" && turn.waiting;
  const text = turn.status === "reconnecting" ? t("waiting.reconnecting") : waiting && explain(waiting);
  if (!text) return null;
  return (
    <p role="status" className="flex items-center gap-2 text-sm text-muted">
      <Spinner />
      {text}
    </p>
  );
}

function explain({ reason, position }: Waiting): string {
  if (reason === "model") return t("waiting.model");
  if (reason === "retry") return t("waiting.retry");
  if (!position) return t("waiting.busy");
  return t("waiting.queue", { count: position });
}
