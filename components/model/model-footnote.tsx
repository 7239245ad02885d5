import { memo } from "react";
import { openSettings } from "../shell/panels";
import { useModel } from "./use-model";

export const ModelFootnote = memo(function ModelFootnote() {
  const model = useModel();
  return (
    <p className="min-h-4 text-center text-xs text-balance text-muted">
      {model && (model.destination ? `Messages go to ${model.destination}.` : "Messages stay on this computer.")}
      {model?.kind === "embedded" && (
        <span className="max-sm:block">
          {" The built-in model is small. "}
          <button
            type="button"
            className="underline underline-offset-2 hover:text-ink"
            onClick={() => openSettings("model")}
          >
            Use a stronger one
          </button>
        </span>
      )}
    </p>
  );
});
