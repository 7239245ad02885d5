import type { QueryClient } from "@tanstack/react-query";
import type { VersionedPreferences } from "@/lib/protocol/preferences";
import type { VersionedNote } from "@/lib/protocol/workspace";
import { preferencesQuery } from "../queries";
import { requestJson } from "../request";
import { notesQuery, noteUrl } from "../workspaces";
import { SavedText, type TextServer, type Versioned } from "./saved-text";
import { BLANK } from "./typed";

/** A browser carries at most 64 kB of requests past the closing of a page. */
const KEEPALIVE_CHARS = 15_000;
/** A save that hangs would hold up every later one. */
const TIMEOUT_MS = 30_000;

function patch<T>(url: string, body: object) {
  const keepalive = JSON.stringify(body).length < KEEPALIVE_CHARS;
  return requestJson<T>(url, { method: "PATCH", body, keepalive, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

const NOTE = "note/";
export const noteName = (id: string) => NOTE + id;
export const noteIdOf = (name: string) => (name.startsWith(NOTE) ? name.slice(NOTE.length) : null);

const ofNote = ({ title, body, version }: VersionedNote): Versioned => ({
  value: { ...BLANK, title, text: body },
  version,
});

export function noteText(client: QueryClient, id: string, stored?: VersionedNote) {
  const server: TextServer = {
    load: async () => ofNote(await requestJson<VersionedNote>(noteUrl(id))),
    async save({ title, text }, version) {
      const note = await patch<VersionedNote>(noteUrl(id), { title: title.trim() || undefined, body: text, version });
      void client.invalidateQueries(notesQuery(note.workspace_id));
      return note.version;
    },
  };
  return new SavedText(noteName(id), server, stored && ofNote(stored));
}

export const ofInstructions = ({ instructions, instructions_version }: VersionedPreferences): Versioned => ({
  value: { ...BLANK, text: instructions },
  version: instructions_version,
});

export function instructionsText(client: QueryClient, stored?: VersionedPreferences) {
  const server: TextServer = {
    load: async () => ofInstructions(await requestJson<VersionedPreferences>("/api/preferences")),
    async save({ text }, version) {
      const body = { instructions: text, instructions_version: version };
      const { instructions, instructions_version } = await patch<VersionedPreferences>("/api/preferences", body);
      // A read that began before this save would bring the old text back.
      await client.cancelQueries(preferencesQuery);
      client.setQueryData(preferencesQuery.queryKey, (all) => all && { ...all, instructions, instructions_version });
      return instructions_version;
    },
  };
  return new SavedText("instructions", server, stored && ofInstructions(stored));
}
