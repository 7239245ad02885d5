import { Dialog } from "@base-ui/react/dialog";
import { t } from "@/lib/client/text/t";
import { Sidebar } from "../sidebar/sidebar";
import { drawerOpen, searchWanted } from "./panels";

/** The sidebar of a narrow screen. */
export function Drawer({ path }: { path: string }) {
  return (
    <Dialog.Root open onOpenChange={() => drawerOpen.set(false)}>
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 z-30 bg-scrim" />
        <Dialog.Popup
          aria-label={t("shell.sidebar")}
          initialFocus={!searchWanted.get()}
          className="fixed inset-y-0 start-0 z-30 w-76 max-w-[85vw] shadow-pop outline-none"
        >
          <Sidebar path={path} />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
