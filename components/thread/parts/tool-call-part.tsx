import { Check, CircleAlert, CircleSlash } from "lucide-react";
import type { ToolCall } from "@/lib/protocol/part";
import { ASK_USER } from "@/lib/protocol/tool-names";
import { Spinner } from "../../ui/spinner";
import { Folded } from "./folded";
import { ToolArguments, ToolText } from "./tool-text";

const icon = "size-4 shrink-0";
const LOOKS = {
  running: { word: "Running", mark: <Spinner /> },
  done: { word: "Ran", mark: <Check className={`${icon} text-accent`} aria-hidden /> },
  failed: { word: "Failed:", mark: <CircleAlert className={`${icon} text-danger`} aria-hidden /> },
  declined: { word: "Did not run", mark: <CircleSlash className={icon} aria-hidden /> },
  stopped: { word: "Stopped", mark: <CircleSlash className={icon} aria-hidden /> },
};

export function ToolCallPart({ call }: { call: ToolCall }) {
  const { title, server, status, result, reused } = call;
  // Its card stands for a call that waits, and the message that goes on shows how it ended.
  if (status === "queued" || status === "waiting" || call.name === ASK_USER) return null;
  const { word, mark } = LOOKS[status];
  return (
    <Folded
      summary={
        <>
          {mark}
          <span className="truncate">
            {reused && status === "done" ? "Ran earlier:" : word} <bdi className="font-medium">{title}</bdi>
            {server && <bdi> · {server}</bdi>}
          </span>
        </>
      }
    >
      {reused && <p>This call was made before, so it was not made again. Ask in a new message to run it afresh.</p>}
      <ToolArguments json={call.arguments} />
      {result && <ToolText label="Result" text={result} />}
    </Folded>
  );
}
