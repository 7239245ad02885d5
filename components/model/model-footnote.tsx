import { memo } from "react";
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
      {model?.encoder === "off" && (
        <span className="block"> The model that spots missing details could not load, so Askback asks less.</span>
      )}
    </p>
  );
});
