import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { factsQuery } from "@/lib/client/queries";
import { request } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import type { FactKey } from "@/lib/protocol/question";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { Section } from "./section";

export function MemorySettings() {
  const client = useQueryClient();
  const { data: facts, error } = useQuery(factsQuery);
  const forget = useMutation({
    mutationFn: (key: FactKey) => request(`/api/facts/${key}`, { method: "DELETE" }),
    onSuccess: () => client.invalidateQueries(factsQuery),
  });

  return (
    <Section title={t("settings.memory.title")} text={t("settings.memory.text")}>
      <ErrorNotice error={error} />
      {facts?.length === 0 && (
        <p className="rounded-xl border border-dashed p-6 text-center text-sm text-muted">
          {t("settings.memory.none")}
        </p>
      )}
      <ul className="divide-y rounded-xl border text-sm empty:hidden">
        {facts?.map(({ key, value }) => (
          <li key={key} className="flex items-center justify-between gap-3 py-2 ps-3 pe-2">
            <div className="min-w-0">
              <p className="text-xs text-muted">{t(`settings.memory.fact.${key}`)}</p>
              <bdi className="wrap-anywhere">{value}</bdi>
            </div>
            <IconButton
              icon={Trash2}
              label={t("settings.memory.forget", { value })}
              onClick={() => forget.mutate(key)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
