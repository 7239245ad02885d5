// A browser may block storage or run out of it. Neither is an error, since the page works without it.

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** An empty value removes the key. It says whether the browser took it. */
export function writeLocal(key: string, value: string): boolean {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

export function localKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Null if it is missing or is not JSON. */
export function readLocalJson(key: string): unknown {
  try {
    return JSON.parse(readLocal(key) ?? "null");
  } catch {
    return null;
  }
}

export function removeLocal(prefix: string) {
  for (const key of localKeys(prefix)) writeLocal(key, "");
}
