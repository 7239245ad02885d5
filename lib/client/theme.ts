import { readLocal, writeLocal } from "./local-storage";
import { THEME_KEY } from "./theme-script";

export type Theme = "system" | "light" | "dark";

export function readTheme(): Theme {
  const saved = readLocal(THEME_KEY);
  return saved === "light" || saved === "dark" ? saved : "system";
}

export function saveTheme(theme: Theme) {
  writeLocal(THEME_KEY, theme === "system" ? "" : theme);
  // The theme script listens for this, and the browser sends it only to other tabs.
  dispatchEvent(new Event("storage"));
}
