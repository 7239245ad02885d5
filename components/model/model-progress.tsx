import { formatBytes } from "@/lib/client/format-bytes";
import type { ModelState } from "@/lib/protocol/model-status";
import { Progress } from "../ui/progress";

const STEPS = { downloading: "Downloading", checking: "Checking", converting: "Converting", loading: "Loading" };

export function ModelProgress({ name, status }: { name: string; status: ModelState & { state: "preparing" } }) {
  const { step, done_bytes: done, total_bytes: total } = status;
  const label = `${STEPS[step]} ${name}`;
  return (
    <div>
      <p className="mb-2 flex flex-wrap justify-between gap-x-3">
        <span className="font-medium wrap-anywhere text-ink">{label}</span>
        {done > 0 && (
          <span className="tabular-nums">
            {formatBytes(done)}
            {total ? ` of ${formatBytes(total)}` : ""}
          </span>
        )}
      </p>
      <Progress label={label} done={done} total={total} />
    </div>
  );
}
