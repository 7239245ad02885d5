import { t } from "@/lib/client/text/t";

/** Stands for the list while it loads. A spinner would have the browser draw frames all the while that a cold page loads. */
export function PlaceholderRows() {
  return (
    <div role="status" className="flex flex-col gap-5 px-2.5 py-3">
      <span className="sr-only">{t("common.loading")}</span>
      {["w-3/4", "w-1/2", "w-2/3"].map((width) => (
        <div key={width} className={`h-3 rounded-full bg-hover ${width}`} />
      ))}
    </div>
  );
}
