import { formatBytes } from "@/lib/client/format-bytes";
import { fromServer } from "@/lib/client/text/from-server";
import { t } from "@/lib/client/text/t";
import type { BuiltInAction, BuiltInModel } from "@/lib/protocol/built-in-models";
import { ModelProgress } from "../model/model-progress";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";

const labels = () => ({
  download: t("settings.built_in.download"),
  cancel: t("common.cancel"),
  use: t("settings.built_in.use"),
  delete: t("common.delete"),
});

type Action = BuiltInAction["action"];

function nextAction({ downloaded, in_use, status }: BuiltInModel): Action | undefined {
  if (downloaded) return in_use ? undefined : "use";
  return status?.state === "preparing" ? "cancel" : "download";
}

export function BuiltInRow({ model, onAction }: { model: BuiltInModel; onAction: (action: Action) => void }) {
  const { name, about, size_bytes, fit, in_use, can_delete, status } = model;
  const next = nextAction(model);
  const facts = [size_bytes && formatBytes(size_bytes), fit && t(`settings.built_in.fit.${fit}`)]
    .filter(Boolean)
    .join(" · ");
  const button = (action: Action) => (
    <Button
      size="sm"
      variant={action === "delete" ? "ghost" : "secondary"}
      aria-label={t("settings.built_in.action_on", { action: labels()[action], name })}
      onClick={() => onAction(action)}
    >
      {labels()[action]}
    </Button>
  );

  return (
    <li className="flex flex-col gap-2 px-3.5 py-2.5 text-[0.8125rem] text-muted">
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <div className="min-w-0 grow basis-48 wrap-anywhere">
          <p className="text-sm font-medium text-ink">
            <bdi>{name}</bdi>{" "}
            {in_use && (
              <span className="ms-1 text-xs whitespace-nowrap text-accent">{t("settings.built_in.chosen")}</span>
            )}
          </p>
          {about && <p>{fromServer(about)}</p>}
          {facts && <p className={fit === "too_large" ? "text-danger" : undefined}>{facts}</p>}
        </div>
        {next && button(next)}
        {can_delete && next !== "cancel" && button("delete")}
      </div>
      {status?.state === "preparing" && <ModelProgress name={name} status={status} />}
      {status?.state === "failed" && <Notice tone="error">{fromServer(status.message, "model_not_ready")}</Notice>}
    </li>
  );
}
