import { distance } from "fastest-levenshtein";
import type { Wording } from "@/lib/clarification/locales/wording";
import type { ConversationPage } from "@/lib/protocol/conversation";
import { searchTerms } from "@/lib/protocol/search-terms";
import { shorten } from "@/lib/protocol/shorten";
import type { Fact, Note, Workspace } from "@/lib/protocol/workspace";
import type { TargetKind } from "./command";

/** Where a command was typed, and what it can reach. */
export interface Scene {
  conversation: { id: string; workspace_id: string | null };
  store: {
    facts: { list(): Promise<Fact[]> };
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
  /** The name of a note's workspace. */
  workspace?: string;
}

const gist = (markdown: string) => shorten(markdown.replace(/[#*_`>]|^ ?[-+] /gm, ""), 70);

/** Everything of one kind. There can be very many conversations, so `name` narrows those. */
export async function listTargets(
  { store, conversation }: Scene,
  { say }: Wording,
  kind: TargetKind,
  name = "",
): Promise<Target[]> {
  if (kind === "conversation") {
    const { conversations } = await store.conversations.list({ q: name });
    return conversations
      .filter(({ id }) => id !== conversation.id)
      .map(({ id, title, updated_at }) => ({
        id,
        title,
        description: say("action.target.last_used", { date: updated_at.slice(0, 10) }),
      }));
  }
  const [notes, workspaces] = await Promise.all([store.notes.previews(), store.workspaces.list()]);
  if (kind === "note") {
    const names = new Map(workspaces.map((workspace) => [workspace.id, workspace.name]));
    return notes.map(({ id, title, body, workspace_id }) => ({
      id,
      title,
      workspace_id,
      workspace: names.get(workspace_id),
      description: gist(body) || say("action.target.empty_note"),
    }));
  }
  return workspaces.map(({ id, name: title }) => {
    const titles = notes.flatMap((note) => (note.workspace_id === id ? note.title : [])).join(", ");
    return {
      id,
      title,
      description: titles ? shorten(say("action.target.holds", { titles }), 70) : say("action.target.no_notes"),
    };
  });
}

/** The targets with that very title, but for letter case, accents and punctuation. */
export function exactTargets(targets: Target[], name: string): Target[] {
  const typed = searchTerms(name).join(" ");
  return typed ? targets.filter(({ title }) => searchTerms(title).join(" ") === typed) : [];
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
  const exact = exactTargets(targets, name);
  if (exact.length > 0) return exact;
  return targets.filter(({ title }) => {
    const words = searchTerms(title);
    return typed.length >= words.length * share && typed.every((term) => words.some((word) => resembles(term, word)));
  });
}
