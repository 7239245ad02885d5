import { useMutation, useQuery } from "@tanstack/react-query";
import { request } from "@/lib/client/request";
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
      <Section title="Always allowed" text="These run without asking you, in any chat where they are switched on.">
        <ErrorNotice error={error} onRetry={refetch} />
        {data?.always.length === 0 && <p className="text-sm text-muted">None. Every MCP tool asks before it runs.</p>}
        <ul className="divide-y rounded-xl border text-sm empty:hidden">
          {data?.always.map(({ id, title, server }) => (
            <li key={id} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
              <div className="min-w-0 wrap-anywhere">
                <bdi>{title}</bdi>
                <p className="text-xs text-muted">{server}</p>
              </div>
              <Button size="sm" aria-label={`Ask again before ${title}`} onClick={() => forget.mutate(id)}>
                Ask again
              </Button>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
