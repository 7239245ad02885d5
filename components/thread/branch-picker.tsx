import { ChevronLeft, ChevronRight } from "lucide-react";
import type { Message } from "@/lib/protocol/message";
import { IconButton } from "../ui/icon-button";
import { useThreadActions } from "./thread-actions";

export function BranchPicker({ message: { id, sibling_ids = [] }, isBusy }: { message: Message; isBusy: boolean }) {
  const { selectBranch } = useThreadActions();
  if (sibling_ids.length < 2) return null;
  const index = sibling_ids.indexOf(id);
  const goTo = (sibling: string | undefined) => ({
    disabled: isBusy || !sibling,
    onClick: () => sibling && selectBranch(sibling),
  });
  return (
    <div role="group" aria-label="Versions" className="flex items-center text-xs text-muted tabular-nums">
      <IconButton icon={ChevronLeft} label="Previous version" {...goTo(sibling_ids[index - 1])} />
      {index + 1} / {sibling_ids.length}
      <IconButton icon={ChevronRight} label="Next version" {...goTo(sibling_ids[index + 1])} />
    </div>
  );
}
