import { createStore } from "@/lib/client/store";

export type SettingsSection =
  "general" | "model" | "tools" | "questions" | "civic" | "memory" | "data" | "account" | "people";

/** The section of the settings that is open, or null. */
export const settingsSection = createStore<SettingsSection | null>(null);

/** On a wide screen the sidebar is a column that can be hidden. On a narrow one it is a drawer. */
export const sidebarHidden = createStore(false);
export const drawerOpen = createStore(false);

const isWide = () => matchMedia("(min-width: 48rem)").matches;

export function showSidebar(show: boolean) {
  if (isWide()) sidebarHidden.set(!show);
  else drawerOpen.set(show);
}

export const toggleSidebar = () => showSidebar(isWide() ? sidebarHidden.get() : !drawerOpen.get());

export function openSettings(section: SettingsSection) {
  drawerOpen.set(false);
  settingsSection.set(section);
}

/** Set until the search field that is on screen has taken the focus. */
export const searchWanted = createStore(false);
