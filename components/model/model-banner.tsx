import { memo } from "react";
import { fromServer } from "@/lib/client/text/from-server";
import { t } from "@/lib/client/text/t";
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
      <Notice tone="error" action={toSettings(t("model.settings"))}>
        {fromServer(status.message, "model_not_ready")}
      </Notice>
    );
  }
  if (status.state === "preparing") {
    return (
      <Notice>
        <ModelProgress name={t("model.unnamed")} status={status} />
        <p className="mt-2">{t("model.start_now")}</p>
      </Notice>
    );
  }
  if (!model.needsChoice) return null;
  return <Notice action={toSettings(t("model.choose"))}>{t("model.several")}</Notice>;
});
