export const THEME_KEY = "askback:theme";

/** Runs before the first paint, and again whenever the system, this tab or another tab changes the theme. */
export const THEME_SCRIPT = `{
const system = matchMedia("(prefers-color-scheme: dark)");
const apply = () => {
  let saved;
  try { saved = localStorage.getItem("${THEME_KEY}"); } catch {}
  document.documentElement.dataset.theme = saved === "dark" || (saved !== "light" && system.matches) ? "dark" : "light";
};
apply();
system.addEventListener("change", apply);
addEventListener("storage", apply);
}`;
