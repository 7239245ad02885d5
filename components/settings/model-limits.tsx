import { useQuery } from "@tanstack/react-query";
import { MODEL } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
import type { ModelLimits as Limits } from "@/lib/protocol/model-status";
import { Notice } from "../ui/notice";

const OFF: Record<string, string> = {
  tools: "Tools are off, so the model cannot ask its own questions.",
  images: "Images are off.",
  reasoning: "Thinking is off while tools are offered.",
  json_schema: "Structured output is off, so JSON is asked for in words.",
  system: "System messages are off, so instructions join the first message.",
};

const timeOf = (date: string) => new Date(date).toLocaleTimeString([], { timeStyle: "short" });

/** How much the person's model can take in, and what its server has refused. */
export function ModelLimits() {
  const { data } = useQuery({
    queryKey: [...MODEL, "limits"],
    queryFn: () => requestJson<Limits>("/api/model/limits"),
    staleTime: 0,
  });
  if (!data) return null;
  return (
    <>
      <p className="text-[0.8125rem] text-muted">
        {data.context_tokens
          ? `Its context is ${data.context_tokens.toLocaleString("en")} tokens.`
          : "Its server has not said how large its context is."}{" "}
        An answer tells you when something did not fit.
      </p>
      {data.off.map(({ feature, reason, retry_at }) => (
        <Notice key={feature}>
          <span className="font-medium text-ink">{OFF[feature] ?? `The ${feature} setting is off.`}</span>
          {reason && ` The server said: “${reason}”`} Askback tries again after {timeOf(retry_at)}.
        </Notice>
      ))}
    </>
  );
}
