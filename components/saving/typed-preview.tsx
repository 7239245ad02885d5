import type { Typed } from "@/lib/client/saving/typed";
import { t } from "@/lib/client/text/t";

export function TypedPreview({ label, value: { title, text, files } }: { label: string; value: Typed }) {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="max-h-32 overflow-y-auto rounded-lg border bg-raised px-3 py-2 text-sm whitespace-pre-wrap text-ink wrap-anywhere"
    >
      {title && (
        <p dir="auto" className="font-semibold">
          {title}
        </p>
      )}
      <p dir="auto">{text || t("saving.no_text")}</p>
      {files.length > 0 && (
        <p className="text-muted">{t("saving.files", { names: files.map(({ name }) => name).join(", ") })}</p>
      )}
    </div>
  );
}
