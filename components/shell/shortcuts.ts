import { navigate } from "@/lib/client/navigation";
import { paths } from "@/lib/client/route";
import type { TextKey } from "@/lib/client/text/screen-text";
import { openSettings, searchWanted, showSidebar, toggleSidebar } from "./panels";

function search() {
  showSidebar(true);
  searchWanted.set(true);
}

/** Each is pressed with Ctrl, or with ⌘ on a Mac. */
export const SHORTCUTS: { label: TextKey; key: string; shift: boolean; run: () => void }[] = [
  { label: "chat.new", key: "O", shift: true, run: () => navigate(paths.newChat()) },
  { label: "sidebar.search", key: "K", shift: false, run: search },
  { label: "shell.toggle_sidebar", key: "S", shift: true, run: toggleSidebar },
  { label: "sidebar.settings", key: ",", shift: false, run: () => openSettings("general") },
];

export function runShortcut(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On a keyboard with another alphabet, the key's position stands in for its letter.
  const pressed = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const shortcut = SHORTCUTS.find(({ key, shift }) => key === pressed && shift === event.shiftKey);
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}
