import { t } from "@/lib/client/text/t";
import { Spinner } from "./spinner";

export function Loading({ label = t("common.loading") }: { label?: string }) {
  return (
    <p role="status" className="m-auto flex animate-late items-center justify-center gap-2 p-6 text-sm text-muted">
      <Spinner />
      {label}
    </p>
  );
}
