import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import { toolsQuery } from "@/lib/client/tools";
import type { ToolServer, ToolServerInput } from "@/lib/protocol/tools";
import { Section } from "../settings/section";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { Loading } from "../ui/loading";
import { ToolServerDialog } from "./tool-server-dialog";

const PATH = "/api/settings/tools";

export function ToolServers() {
  const client = useQueryClient();
  const { data, error, refetch, isFetching } = useQuery({
    queryKey: [...toolsQuery.queryKey, "servers"],
    queryFn: () => requestJson<{ servers: ToolServer[] }>(PATH),
  });
  const [isAdding, setAdding] = useState(false);

  async function change(method: "PUT" | "DELETE", name: string, body?: ToolServerInput) {
    await request(`${PATH}/${encodeURIComponent(name)}`, { method, body });
    void client.invalidateQueries(toolsQuery);
  }
  const remove = useMutation({ mutationFn: (name: string) => change("DELETE", name) });

  return (
    <Section title={t("settings.mcp.title")} text={t("settings.mcp.text")}>
      <ErrorNotice error={error} onRetry={refetch} />
      <ul className="divide-y rounded-xl border text-sm empty:hidden">
        {data?.servers.map(({ name, source, host, tools, error }) => (
          <li key={name} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
            <div className="min-w-0 wrap-anywhere">
              <bdi>{name}</bdi>
              <p className="text-xs text-muted">
                {host ?? t("settings.mcp.command")}
                {source === "file" && ` · ${t("settings.mcp.from_file")}`}
                {!error && ` · ${t("settings.mcp.tools", { count: tools.length })}`}
              </p>
              {error && <p className="text-xs text-danger">{error}</p>}
            </div>
            {source === "page" && (
              <IconButton
                icon={Trash2}
                label={t("common.remove_named", { name })}
                onClick={() => remove.mutate(name)}
              />
            )}
          </li>
        ))}
      </ul>
      {isFetching && <Loading />}
      <Button className="self-start" onClick={() => setAdding(true)}>
        {t("settings.servers.add")}
      </Button>
      {isAdding && (
        <ToolServerDialog onSubmit={(name, body) => change("PUT", name, body)} onClose={() => setAdding(false)} />
      )}
    </Section>
  );
}
