import { Landmark } from "lucide-react";
import { memo } from "react";
import { withoutMarks } from "@/lib/client/markdown/without-marks";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { preloadMessages } from "../thread/thread-on-demand";
import { cx } from "../ui/cx";
import { Link } from "../ui/link";
import { ConversationOptions } from "./conversation-options";
import { rowClass } from "./row-class";

interface Props {
  conversation: ConversationSummary;
  isCurrent: boolean;
  /** The search that found it. */
  query?: string;
}

export const ConversationRow = memo(function ConversationRow({ conversation, isCurrent, query = "" }: Props) {
  const { id, title, snippet, match_id, mode } = conversation;
  return (
    <li className="group relative">
      <Link
        href={match_id ? paths.match(id, match_id, query) : paths.chat(id)}
        aria-current={isCurrent && "page"}
        onPointerEnter={preloadMessages}
        className={cx(
          rowClass,
          "py-1.5 group-focus-within:pe-9 group-hover:bg-hover group-hover:pe-9 aria-[current=page]:pe-9 not-pointer-fine:pe-9 finger:pe-11!",
        )}
      >
        {mode === "civic" && <Landmark className="mt-1 self-start" role="img" aria-label={t("mode.civic")} />}
        <span className="min-w-0">
          <bdi className="block truncate">{title}</bdi>
          {snippet && (
            <bdi className="line-clamp-2 text-xs font-normal wrap-anywhere text-muted">{withoutMarks(snippet)}</bdi>
          )}
        </span>
      </Link>
      <ConversationOptions
        conversation={conversation}
        label={t("sidebar.options_for", { title })}
        className={cx(
          "absolute end-0.5 top-0.5 group-hover:opacity-100 focus:opacity-100 aria-expanded:opacity-100 finger:end-0 finger:top-0",
          !isCurrent && "pointer-fine:opacity-0",
        )}
      />
    </li>
  );
});
