import { memo } from "react";
import { openSettings } from "../shell/panels";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { ModelProgress } from "./model-progress";
import { useModel } from "./use-model";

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
    return (
      <Notice>
        <ModelProgress name="the model" status={status} />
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
