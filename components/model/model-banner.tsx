import { memo } from "react";
import { formatBytes } from "@/lib/client/format-bytes";
import { openSettings } from "../shell/panels";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { useModel } from "./use-model";

const STEPS = {
  downloading: "Downloading the model",
  checking: "Checking the model",
  converting: "Converting the model",
  loading: "Loading the model",
};

const toSettings = (label: string) => (
  <Button size="sm" className="text-ink" onClick={() => openSettings("model")}>
    {label}
  </Button>
);

/** Shows whatever stands between the person and an answer. */
export const ModelBanner = memo(function ModelBanner() {
  const model = useModel();
  if (!model) return null;
  const { status } = model;

  if (status.state === "failed") {
    return (
      <Notice tone="error" action={toSettings("Model settings")}>
        {status.message}
      </Notice>
    );
  }
  if (status.state === "preparing") {
    const { step, done_bytes: done, total_bytes: total } = status;
    return (
      <Notice>
        <p className="mb-2 flex flex-wrap justify-between gap-x-3">
          <span className="font-medium text-ink">{STEPS[step]}</span>
          {done > 0 && (
            <span className="tabular-nums">
              {formatBytes(done)}
              {total ? ` of ${formatBytes(total)}` : ""}
            </span>
          )}
        </p>
        <Progress label={STEPS[step]} done={done} total={total} />
        <p className="mt-2">You can start now. Questions work already, and answers wait for the model.</p>
      </Notice>
    );
  }
  if (!model.needsChoice) return null;
  return (
    <Notice action={toSettings("Choose a model")}>
      The server has several models. Pick the one that should answer.
    </Notice>
  );
});
