import { formatBytes } from "@/lib/client/format-bytes";
import { t } from "@/lib/client/text/t";
import type { ModelState } from "@/lib/protocol/model-status";
import { Progress } from "../ui/progress";

export function ModelProgress({ name, status }: { name: string; status: ModelState & { state: "preparing" } }) {
  const { step, done_bytes: done, total_bytes: total } = status;
  const label = t(`model.step.${step}`, { name });
  return (
    <div>
      <p className="mb-2 flex flex-wrap justify-between gap-x-3">
        <span className="font-medium wrap-anywhere text-ink">{label}</span>
        {done > 0 && (
          <span className="tabular-nums">
            {total ? t("format.part_of", { part: formatBytes(done), whole: formatBytes(total) }) : formatBytes(done)}
          </span>
        )}
      </p>
      <Progress label={label} done={done} total={total} />
    </div>
  );
}
