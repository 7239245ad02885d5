import { ChartNoAxesColumn, PanelLeft, Settings, SquarePen } from "lucide-react";
import { memo, useState } from "react";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { useDebounced } from "@/lib/client/use-debounced";
import { openSettings, showSidebar } from "../shell/panels";
import { IconButton } from "../ui/icon-button";
import { Link } from "../ui/link";
import { Logo } from "../ui/logo";
import { ConversationList } from "./conversation-list";
import { rowClass } from "./row-class";
import { SearchField } from "./search-field";
import { WorkspaceList } from "./workspace-list";

export const Sidebar = memo(function Sidebar({ path }: { path: string }) {
  const [search, setSearch] = useState("");
  const query = useDebounced(search.trim(), 120);
  return (
    <nav aria-label={t("sidebar.label")} className="flex h-full flex-col bg-panel">
      <div className="flex h-13 shrink-0 items-center gap-2 ps-4 pe-2">
        <Logo className="size-5.5" />
        <span className="grow font-semibold tracking-tight">Askback</span>
        <IconButton icon={PanelLeft} label={t("shell.hide_sidebar")} onClick={() => showSidebar(false)} />
      </div>
      <div className="px-2 pb-2">
        <Link href={paths.newChat()} className={rowClass}>
          <SquarePen aria-hidden />
          {t("chat.new")}
        </Link>
        <SearchField value={search} onChange={setSearch} />
      </div>
      <div className="relative flex min-h-0 grow flex-col gap-3 overflow-y-auto px-2 pb-3">
        {!query && <WorkspaceList path={path} />}
        <ConversationList path={path} query={query} />
      </div>
      <div className="border-t p-2">
        <a href="/insights" className={rowClass}>
          <ChartNoAxesColumn aria-hidden />
          {t("sidebar.insights")}
        </a>
        <button type="button" className={rowClass} onClick={() => openSettings("general")}>
          <Settings aria-hidden />
          {t("sidebar.settings")}
        </button>
      </div>
    </nav>
  );
});
