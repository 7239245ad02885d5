import { readSession } from "./read-session";
import { toastError } from "./toasts";

/**
 * The browser fetches the file itself, since an export may not fit in memory. It would not tell the page of a refusal,
 * so the sign-in is checked first.
 */
export function download(href: string, name = "") {
  readSession().then(() => Object.assign(document.createElement("a"), { href, download: name }).click(), toastError);
}
