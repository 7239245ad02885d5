"use client";

import { useQueryClient } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { Activity, useEffect } from "react";
import { offerPendingUndos } from "@/lib/client/conversation-actions";
import { onConversationChange } from "@/lib/client/conversation-changes";
import { useVisit } from "@/lib/client/navigation";
import { viewOnDemand } from "@/lib/client/on-demand";
import { CONVERSATIONS } from "@/lib/client/queries";
import { isDraft } from "@/lib/client/saving/drafts";
import { allCopies } from "@/lib/client/saving/local-copies";
import { useStore } from "@/lib/client/store";
import { t } from "@/lib/client/text/t";
import { withText } from "@/lib/client/text/with-text";
import { toastError } from "@/lib/client/toasts";
import { useSession } from "@/lib/client/use-session";
import { ChatArea } from "../chat-area";
import { Sidebar } from "../sidebar/sidebar";
import { cx } from "../ui/cx";
import { Loading } from "../ui/loading";
import { drawerOpen, searchWanted, settingsSection, sidebarHidden } from "./panels";
import { runShortcut } from "./shortcuts";

const Waiting = () => <Loading />;
const Drawer = viewOnDemand(async () => (await import("./drawer")).Drawer);
const SettingsDialog = viewOnDemand(
  async () => (await withText("settings", import("../settings/settings-dialog"))).SettingsDialog,
);
const WorkspaceView = viewOnDemand(async () => (await import("../workspace/workspace-view")).WorkspaceView, Waiting);
const NoteView = viewOnDemand(async () => (await import("../workspace/note-view")).NoteView, Waiting);

export function AppShell() {
  const { route, path, count, from } = useVisit(usePathname());
  const isSidebarHidden = useStore(sidebarHidden);
  const isDrawerOpen = useStore(drawerOpen);
  const section = useStore(settingsSection);
  // Drawing again makes React hydrate the sidebar at once, so that its search field has the focus before the next key.
  useStore(searchWanted);
  const client = useQueryClient();
  useSession();

  useEffect(() => onConversationChange(() => void client.invalidateQueries({ queryKey: CONVERSATIONS })), [client]);
  useEffect(() => offerPendingUndos(), []);
  useEffect(() => {
    const names = allCopies().flatMap((copy) => (isDraft(copy) ? [] : copy.name));
    if (names.length > 0)
      import("../saving/resume-saving").then(({ resumeSaving }) => resumeSaving(client, names), toastError);
  }, [client]);
  useEffect(() => drawerOpen.set(false), [count]);
  useEffect(() => {
    addEventListener("keydown", runShortcut);
    return () => removeEventListener("keydown", runShortcut);
  }, []);

  return (
    <div className="flex h-dvh overflow-hidden">
      <a
        href="#main"
        className="fixed start-2 -top-20 z-50 rounded-lg bg-raised px-3 py-2 text-sm shadow-pop focus:top-2"
        onClick={(event) => {
          event.preventDefault();
          (document.getElementById("composer") ?? document.getElementById("main"))?.focus();
        }}
      >
        {t("shell.skip")}
      </a>
      <div className={cx("hidden w-68 shrink-0 border-e", !isSidebarHidden && "md:block")}>
        {/* React hydrates what is in an Activity after the rest, so the composer does not wait for it. */}
        <Activity>
          <Sidebar path={path} />
        </Activity>
      </div>
      <main id="main" tabIndex={-1} className="flex min-w-0 grow flex-col outline-none">
        {route.view === "chat" && <ChatArea key={count} conversationId={route.id} workspaceId={route.workspaceId} />}
        {route.view === "workspace" && <WorkspaceView key={count} id={route.id} from={from} />}
        {route.view === "note" && <NoteView key={count} id={route.id} from={from} />}
      </main>
      {isDrawerOpen && <Drawer path={path} />}
      {section && <SettingsDialog section={section} />}
    </div>
  );
}
