import { PanelLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "@/lib/client/store";
import { t } from "@/lib/client/text/t";
import { IconButton } from "../ui/icon-button";
import { showSidebar, sidebarHidden } from "./panels";

/** The bar above every view. `title` names the browser's tab. */
export function TopBar({ title, children }: { title: string | undefined; children: ReactNode }) {
  const isSidebarHidden = useStore(sidebarHidden);
  return (
    <header className="flex h-13 shrink-0 items-center px-1 sm:gap-1 sm:px-3">
      <title>{title ? `${title} · Askback` : "Askback"}</title>
      <IconButton
        icon={PanelLeft}
        label={t("shell.show_sidebar")}
        className={isSidebarHidden ? undefined : "md:hidden"}
        onClick={() => showSidebar(true)}
      />
      {children}
    </header>
  );
}
