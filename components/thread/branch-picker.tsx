import { ChevronLeft, ChevronRight } from "lucide-react";
import { t } from "@/lib/client/text/t";
import type { Message } from "@/lib/protocol/message";
import { IconButton } from "../ui/icon-button";
import { useThreadActions } from "./thread-actions";

const pickerId = (messageId: string) => `versions-${messageId}`;

/** The other version has a picker of its own, which takes the focus once it is drawn. */
const focusPicker = (messageId: string) =>
  requestAnimationFrame(() =>
    document.getElementById(pickerId(messageId))?.querySelector<HTMLElement>(":enabled")?.focus(),
  );

export function BranchPicker({ message: { id, sibling_ids = [] }, isBusy }: { message: Message; isBusy: boolean }) {
  const { selectBranch } = useThreadActions();
  if (sibling_ids.length < 2) return null;
  const index = sibling_ids.indexOf(id);
  const goTo = (sibling: string | undefined) => ({
    disabled: isBusy || !sibling,
    onClick: () => sibling && selectBranch(sibling, () => focusPicker(sibling)),
  });
  return (
    <div
      role="group"
      id={pickerId(id)}
      aria-label={t("thread.version", { number: index + 1, count: sibling_ids.length })}
      className="flex items-center text-xs text-muted tabular-nums"
    >
      <IconButton icon={ChevronLeft} label={t("thread.previous_version")} {...goTo(sibling_ids[index - 1])} />
      {index + 1} / {sibling_ids.length}
      <IconButton icon={ChevronRight} label={t("thread.next_version")} {...goTo(sibling_ids[index + 1])} />
    </div>
  );
}
