import { Check, CircleAlert, CircleSlash } from "lucide-react";
import { t } from "@/lib/client/text/t";
import type { ToolCall } from "@/lib/protocol/part";
import { ASK_USER } from "@/lib/protocol/tool-names";
import { Spinner } from "../../ui/spinner";
import { Folded } from "./folded";
import { ToolArguments, ToolText } from "./tool-text";

const icon = "size-4 shrink-0";
const LOOKS = {
  running: { word: "tool.running", mark: <Spinner /> },
  done: { word: "tool.done", mark: <Check className={`${icon} text-accent`} aria-hidden /> },
  failed: { word: "tool.failed", mark: <CircleAlert className={`${icon} text-danger`} aria-hidden /> },
  declined: { word: "tool.declined", mark: <CircleSlash className={icon} aria-hidden /> },
  stopped: { word: "tool.stopped", mark: <CircleSlash className={icon} aria-hidden /> },
} as const;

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
            {reused && status === "done" ? t("tool.reused") : t(word)} <bdi className="font-medium">{title}</bdi>
            {server && <bdi> · {server}</bdi>}
          </span>
        </>
      }
    >
      {reused && <p>{t("tool.reused_note")}</p>}
      <ToolArguments json={call.arguments} />
      {result && <ToolText label={t("tool.result")} text={result} />}
    </Folded>
  );
}
