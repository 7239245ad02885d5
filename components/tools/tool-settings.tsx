import { useMutation, useQuery } from "@tanstack/react-query";
import { request } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import { toolsQuery } from "@/lib/client/tools";
import { Section, type SectionProps } from "../settings/section";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { ToolServers } from "./tool-servers";

export function ToolSettings({ session }: SectionProps) {
  const { data, error, refetch } = useQuery({ ...toolsQuery, refetchOnMount: "always" });
  const forget = useMutation({
    mutationFn: (id: string) => request(`/api/tools/always/${id}`, { method: "DELETE" }),
    onSuccess: () => refetch(),
  });

  return (
    <>
      {session.user?.admin && <ToolServers />}
      <Section title={t("settings.tools.always")} text={t("settings.tools.always_text")}>
        <ErrorNotice error={error} onRetry={refetch} />
        {data?.always.length === 0 && <p className="text-sm text-muted">{t("settings.tools.none_allowed")}</p>}
        <ul className="divide-y rounded-xl border text-sm empty:hidden">
          {data?.always.map(({ id, title, server }) => (
            <li key={id} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
              <div className="min-w-0 wrap-anywhere">
                <bdi>{title}</bdi>
                <p className="text-xs text-muted">{server}</p>
              </div>
              <Button
                size="sm"
                aria-label={t("settings.tools.ask_again_before", { tool: title })}
                onClick={() => forget.mutate(id)}
              >
                {t("settings.tools.ask_again")}
              </Button>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
