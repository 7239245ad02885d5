import { readLocal, writeLocal } from "./local-storage";

const KEY = "askback:undo";

/** When each deleted conversation can no longer be brought back, by id. It is kept so that Undo outlasts a reload. */
export function pendingUndos(): Record<string, number> {
  const entries =
    readLocal(KEY)
      ?.split(" ")
      .map((entry) => entry.split("@")) ?? [];
  return Object.fromEntries(
    entries.flatMap(([id = "", until]) => (Number(until) > Date.now() ? [[id, Number(until)] as const] : [])),
  );
}

/** A time that has passed removes it. */
export function saveUndo(id: string, until: number) {
  const entries = Object.entries({ ...pendingUndos(), [id]: until }).filter(([, time]) => time > Date.now());
  writeLocal(KEY, entries.map((entry) => entry.join("@")).join(" "));
}
