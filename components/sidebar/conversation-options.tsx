import { Ellipsis } from "lucide-react";
import { viewOnDemand } from "@/lib/client/on-demand";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { IconButton } from "../ui/icon-button";
import { useMenu } from "../ui/use-menu";

const ConversationMenu = viewOnDemand(async () => (await import("./conversation-menu")).ConversationMenu);

interface Props {
  conversation: ConversationSummary;
  label: string;
  className?: string;
}

export function ConversationOptions({ conversation, ...button }: Props) {
  const { trigger, menu } = useMenu(ConversationMenu.preload);
  return (
    <>
      <IconButton icon={Ellipsis} {...button} {...trigger} />
      {menu && <ConversationMenu {...menu} conversation={conversation} />}
    </>
  );
}
