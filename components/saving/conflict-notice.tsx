import type { SavedText, SaveStatus } from "@/lib/client/saving/saved-text";
import { t } from "@/lib/client/text/t";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { TypedPreview } from "./typed-preview";

interface Props {
  text: SavedText;
  conflict: Extract<SaveStatus, { type: "conflict" }>;
}

export function ConflictNotice({ text, conflict: { other } }: Props) {
  return (
    <Notice tone="error">
      <div className="flex flex-col gap-2">
        <p>{"key" in other ? t("saving.conflict.in_browser") : t("saving.conflict.on_server")}</p>
        <TypedPreview label={t("saving.conflict.other")} value={other.value} />
        <div className="flex flex-wrap gap-2">
          <Button size="sm" variant="primary" onClick={() => text.resolve("both")}>
            {t("saving.conflict.keep_both")}
          </Button>
          <Button size="sm" onClick={() => text.resolve("mine")}>
            {t("saving.conflict.keep_mine")}
          </Button>
          <Button size="sm" onClick={() => text.resolve("other")}>
            {t("saving.conflict.use_other")}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
