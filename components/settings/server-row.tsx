import { t } from "@/lib/client/text/t";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import type { Server } from "./server-form";

interface Props {
  server: Server;
  /** Why its models could not be listed. */
  error: unknown;
  onEdit: () => void;
  onRemove: () => void;
}

export function ServerRow({ server: { name, base_url, locked }, error, onEdit, onRemove }: Props) {
  return (
    <div className="flex flex-col gap-2 rounded-xl border px-3.5 py-2.5">
      <div className="flex items-center gap-1">
        <div className="min-w-0 grow">
          <bdi className="block truncate text-sm font-medium">{name}</bdi>
          <span className="block truncate text-[0.8125rem] text-muted">{base_url}</span>
        </div>
        {!locked && (
          <>
            <Button size="sm" variant="ghost" aria-label={t("common.edit_named", { name })} onClick={onEdit}>
              {t("common.edit")}
            </Button>
            <Button size="sm" variant="ghost" aria-label={t("common.remove_named", { name })} onClick={onRemove}>
              {t("common.remove")}
            </Button>
          </>
        )}
      </div>
      {locked && <p className="text-[0.8125rem] wrap-anywhere text-muted">{t("settings.servers.locked")}</p>}
      <ErrorNotice error={error} />
    </div>
  );
}
