import { errorMessage } from "@/lib/client/api-error";
import { t } from "@/lib/client/text/t";
import { Button } from "./button";
import { Notice } from "./notice";

/** Shows a failed call, and nothing while `error` is null. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => unknown }) {
  if (!error) return null;
  const retry = onRetry && (
    <Button size="sm" onClick={() => void onRetry()}>
      {t("common.try_again")}
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {errorMessage(error)}
    </Notice>
  );
}
