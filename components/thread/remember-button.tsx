import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Bookmark, Check } from "lucide-react";
import { factsQuery } from "@/lib/client/queries";
import { request } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import type { Fact } from "@/lib/protocol/workspace";
import { Button } from "../ui/button";

export function RememberButton({ fact: { key, value } }: { fact: Pick<Fact, "key" | "value"> }) {
  const client = useQueryClient();
  const isKnown = useQuery(factsQuery).data?.some((fact) => fact.key === key && fact.value === value);
  const remember = useMutation({
    mutationFn: () => request(`/api/facts/${key}`, { method: "PUT", body: { value } }),
    onSuccess: () => client.invalidateQueries(factsQuery),
  });

  return (
    <div className="flex min-h-8 flex-wrap items-center gap-2 text-sm text-muted">
      {isKnown ? (
        <Check className="size-4 text-accent" aria-hidden />
      ) : (
        <Button size="sm" className="text-ink" busy={remember.isPending} onClick={() => remember.mutate()}>
          <Bookmark aria-hidden />
          {t("answer.remember")}
        </Button>
      )}
      <p aria-live="polite" className="wrap-anywhere">
        {isKnown ? t("answer.remembered", { value }) : t("answer.use_everywhere", { value })}
      </p>
    </div>
  );
}
