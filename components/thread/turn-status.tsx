import type { TurnProgress } from "@/lib/client/thread/thread-reducer";
import type { Waiting } from "@/lib/protocol/model-status";
import { Spinner } from "../ui/spinner";
import { Pulse } from "./pulse";

/** Says why nothing is happening, when nothing is. */
export function TurnStatus({ turn }: { turn: TurnProgress }) {
  if (turn.status === "sending") return <Pulse />;
  const waiting = turn.status === "streaming" && turn.waiting;
  const text = turn.status === "reconnecting" ? "The connection was lost. Reconnecting…" : waiting && explain(waiting);
  if (!text) return null;
  return (
    <p role="status" className="flex items-center gap-2 text-sm text-muted">
      <Spinner />
      {text}
    </p>
  );
}

function explain({ reason, position }: Waiting): string {
  if (reason === "model") return "Waiting for the model. The answer starts as soon as it is ready.";
  if (reason === "retry") return "The model server did not answer. Trying again…";
  if (!position) return "Waiting for the model to be free…";
  return `Waiting for the model: ${position === 1 ? "1 request is" : `${position} requests are`} ahead of yours.`;
}
