import { errorMessage } from "@/lib/client/api-error";
import { paths } from "@/lib/client/route";
import { Button, buttonClass } from "../ui/button";
import { EmptyState } from "../ui/empty-state";
import { Link } from "../ui/link";

export function ThreadFailure({ error, isGone, onRetry }: { error: unknown; isGone: boolean; onRetry: () => void }) {
  return isGone ? (
    <EmptyState title="This chat is not here" text="It may have been deleted, or the link may be wrong.">
      <Link href={paths.newChat()} className={buttonClass("primary")}>
        Start a new chat
      </Link>
    </EmptyState>
  ) : (
    <EmptyState title="This chat could not be opened" text={errorMessage(error)}>
      <Button variant="primary" onClick={onRetry}>
        Try again
      </Button>
    </EmptyState>
  );
}
