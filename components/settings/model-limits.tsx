import { useQuery } from "@tanstack/react-query";
import { MODEL } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
import { formatClock } from "@/lib/client/text/formats";
import { sentences, t, tIfKnown } from "@/lib/client/text/t";
import type { ModelLimits as Limits } from "@/lib/protocol/model-status";
import { Notice } from "../ui/notice";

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
        {sentences(
          data.context_tokens
            ? t("settings.limits.context", { count: data.context_tokens })
            : t("settings.limits.no_context"),
          t("settings.limits.tells"),
        )}
      </p>
      {data.off.map(({ feature, reason, retry_at }) => (
        <Notice key={feature}>
          <span className="font-medium text-ink">
            {tIfKnown(`settings.limits.off.${feature}`) ?? t("settings.limits.other_off", { feature })}
          </span>{" "}
          {sentences(
            reason && t("settings.limits.reason", { reason }),
            t("settings.limits.retry", { time: formatClock(retry_at) }),
          )}
        </Notice>
      ))}
    </>
  );
}
