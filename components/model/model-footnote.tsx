import { memo } from "react";
import { t } from "@/lib/client/text/t";
import { useSession } from "@/lib/client/use-session";
import { openSettings } from "../shell/panels";
import { describeDestination } from "./describe-destination";
import { useModel } from "./use-model";

export const ModelFootnote = memo(function ModelFootnote() {
  const model = useModel();
  const auth = useSession().data?.auth;
  return (
    <p className="min-h-4 text-center text-xs text-balance text-muted">
      {model && describeDestination(model, auth)}
      {model?.kind === "embedded" && (
        <span className="max-sm:block">
          {` ${t("model.is_small")} `}
          <button
            type="button"
            className="underline underline-offset-2 hover:text-ink finger:-mt-3.5 finger:-mb-2"
            onClick={() => openSettings("model")}
          >
            {t("model.use_stronger")}
          </button>
        </span>
      )}
      {model?.encoder === "off" && <span className="block"> {t("model.encoder_off")}</span>}
    </p>
  );
});
