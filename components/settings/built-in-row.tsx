import { formatBytes } from "@/lib/client/format-bytes";
import type { BuiltInAction, BuiltInModel } from "@/lib/protocol/built-in-models";
import { ModelProgress } from "../model/model-progress";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";

const FITS = { good: "Fits this computer", tight: "A tight fit in memory", too_large: "Too large for this computer" };
const LABELS = { download: "Download", cancel: "Cancel", use: "Use", delete: "Delete" };

type Action = BuiltInAction["action"];

function nextAction({ downloaded, in_use, status }: BuiltInModel): Action | undefined {
  if (downloaded) return in_use ? undefined : "use";
  return status?.state === "preparing" ? "cancel" : "download";
}

export function BuiltInRow({ model, onAction }: { model: BuiltInModel; onAction: (action: Action) => void }) {
  const { name, about, size_bytes, fit, in_use, can_delete, status } = model;
  const next = nextAction(model);
  const facts = [size_bytes && formatBytes(size_bytes), fit && FITS[fit]].filter(Boolean).join(" · ");
  const button = (action: Action) => (
    <Button
      size="sm"
      variant={action === "delete" ? "ghost" : "secondary"}
      aria-label={`${LABELS[action]} ${name}`}
      onClick={() => onAction(action)}
    >
      {LABELS[action]}
    </Button>
  );

  return (
    <li className="flex flex-col gap-2 px-3.5 py-2.5 text-[0.8125rem] text-muted">
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <div className="min-w-0 grow basis-48 wrap-anywhere">
          <p className="text-sm font-medium text-ink">
            <bdi>{name}</bdi> {in_use && <span className="ms-1 text-xs whitespace-nowrap text-accent">Chosen</span>}
          </p>
          {about && <p>{about}</p>}
          {facts && <p className={fit === "too_large" ? "text-danger" : undefined}>{facts}</p>}
        </div>
        {next && button(next)}
        {can_delete && next !== "cancel" && button("delete")}
      </div>
      {status?.state === "preparing" && <ModelProgress name={name} status={status} />}
      {status?.state === "failed" && <Notice tone="error">{status.message}</Notice>}
    </li>
  );
}
