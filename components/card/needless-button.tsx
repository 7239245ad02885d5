import { cardLabels } from "@/lib/protocol/card-labels";
import type { Message } from "@/lib/protocol/message";
import { cardOf, partOf } from "@/lib/protocol/read-parts";
import { useThreadActions } from "../thread/thread-actions";
import { Button } from "../ui/button";
import { cx } from "../ui/cx";

export function NeedlessButton({ message, className }: { message: Message; className?: string }) {
  const { feedback } = useThreadActions();
  const needless = partOf(message, "feedback")?.needless;
  const labels = cardLabels(cardOf(message));
  return (
    <Button
      size="sm"
      variant="ghost"
      aria-disabled={needless}
      className={cx("font-normal", className)}
      onClick={() => needless || feedback(message.id, { needless: true })}
    >
      {needless ? labels.noted : labels.needless}
    </Button>
  );
}
