import { useQuery } from "@tanstack/react-query";
import { Folder, SquarePen } from "lucide-react";
import { memo } from "react";
import { navigate } from "@/lib/client/navigation";
import { workspacesQuery } from "@/lib/client/queries";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { ModelButton } from "../model/model-button";
import { TopBar } from "../shell/top-bar";
import { ConversationOptions } from "../sidebar/conversation-options";
import { ToolsButton, type ToolSwitches } from "../tools/tools-button";
import { IconButton } from "../ui/icon-button";
import { Link } from "../ui/link";

interface Props extends ToolSwitches {
  conversation: ConversationSummary | null;
  workspaceId: string | null | undefined;
}

export const ChatBar = memo(function ChatBar({ conversation, workspaceId, ...switches }: Props) {
  const workspace = useQuery(workspacesQuery).data?.find(({ id }) => id === workspaceId);
  return (
    <TopBar title={conversation?.title}>
      <div className="flex min-w-0 grow items-center gap-1 text-sm">
        {workspace && (
          <Link
            href={paths.workspace(workspace.id)}
            className="flex h-8 max-w-48 min-w-8 items-center gap-1.5 rounded-lg px-2 text-muted hover:bg-hover"
          >
            <Folder className="size-4 shrink-0" aria-hidden />
            <bdi className="truncate max-sm:sr-only">{workspace.name}</bdi>
          </Link>
        )}
        <h1 dir="auto" className="truncate px-2 font-medium">
          {conversation?.title ?? t("chat.new")}
        </h1>
      </div>
      <ToolsButton {...switches} />
      <ModelButton isCompact={conversation !== null} />
      {conversation && (
        <>
          <IconButton
            icon={SquarePen}
            label={t("chat.new")}
            className="md:hidden"
            onClick={() => navigate(paths.newChat())}
          />
          <ConversationOptions conversation={conversation} label={t("chat.options")} />
        </>
      )}
    </TopBar>
  );
});
