import { errorMessage } from "@/lib/client/api-error";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { Button, buttonClass } from "../ui/button";
import { EmptyState } from "../ui/empty-state";
import { Link } from "../ui/link";

export function ThreadFailure({ error, isGone, onRetry }: { error: unknown; isGone: boolean; onRetry: () => void }) {
  return isGone ? (
    <EmptyState title={t("chat.gone")} text={t("common.maybe_deleted")}>
      <Link href={paths.newChat()} className={buttonClass("primary")}>
        {t("chat.start_new")}
      </Link>
    </EmptyState>
  ) : (
    <EmptyState title={t("chat.not_opened")} text={errorMessage(error)}>
      <Button variant="primary" onClick={onRetry}>
        {t("common.try_again")}
      </Button>
    </EmptyState>
  );
}
