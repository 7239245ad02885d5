import { distance } from "fastest-levenshtein";
import type { ConversationPage } from "@/lib/protocol/conversation";
import { searchTerms } from "@/lib/protocol/search-terms";
import { shorten } from "@/lib/protocol/shorten";
import type { Note, Workspace } from "@/lib/protocol/workspace";
import type { TargetKind } from "./parse-command";

/** Where a command was typed, and what it can reach. */
export interface Scene {
  conversation: { id: string; workspace_id: string | null };
  store: {
    notes: { previews(): Promise<Note[]> };
    workspaces: { list(): Promise<Workspace[]> };
    conversations: {
      list(filter: { q?: string }): Promise<ConversationPage>;
      get(id: string): Promise<{ id: string; title: string }>;
    };
  };
}

export interface Target {
  id: string;
  title: string;
  /** A few words that tell it from the others. */
  description: string;
  workspace_id?: string;
}

const gist = (markdown: string) => shorten(markdown.replace(/[#*_`>]|^ ?[-+] /gm, ""), 70) || "An empty note";

/** Everything of one kind. There can be very many conversations, so `name` narrows those. */
export async function listTargets({ store, conversation }: Scene, kind: TargetKind, name = ""): Promise<Target[]> {
  if (kind === "conversation") {
    const { conversations } = await store.conversations.list({ q: name });
    return conversations
      .filter(({ id }) => id !== conversation.id)
      .map(({ id, title, updated_at }) => ({ id, title, description: `Last used on ${updated_at.slice(0, 10)}` }));
  }
  const notes = await store.notes.previews();
  if (kind === "note")
    return notes.map(({ id, title, body, workspace_id }) => ({ id, title, workspace_id, description: gist(body) }));
  return (await store.workspaces.list()).map(({ id, name: title }) => {
    const titles = notes.filter((note) => note.workspace_id === id).map((note) => note.title);
    return { id, title, description: titles.length > 0 ? shorten(`Holds ${titles.join(", ")}`, 70) : "No notes yet" };
  });
}

const resembles = (typed: string, word: string) =>
  word === typed || (typed.length >= 3 && word.startsWith(typed)) || (typed.length >= 5 && distance(typed, word) <= 1);

/**
 * The targets that `name` fits, or only those with that very title if there are any. `share` is how much of a title the
 * name must cover.
 */
export function matchTargets(targets: Target[], name: string, share: number): Target[] {
  const typed = searchTerms(name);
  if (typed.length === 0) return name ? [] : targets;
  const titled = targets.map((target) => ({ target, words: searchTerms(target.title) }));
  const exact = titled.filter(({ words }) => words.join(" ") === typed.join(" "));
  const close = titled.filter(
    ({ words }) =>
      typed.length >= words.length * share && typed.every((term) => words.some((word) => resembles(term, word))),
  );
  return (exact.length > 0 ? exact : close).map(({ target }) => target);
}
