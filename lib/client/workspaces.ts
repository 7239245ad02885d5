import { queryOptions, type QueryClient } from "@tanstack/react-query";
import type { Note, Workspace } from "@/lib/protocol/workspace";
import { workspacesQuery } from "./queries";
import { requestJson } from "./request";

export const workspaceUrl = (id: string) => `/api/workspaces/${encodeURIComponent(id)}`;
export const noteUrl = (id: string) => `/api/notes/${encodeURIComponent(id)}`;

export const notesQuery = (workspaceId: string) =>
  queryOptions({
    queryKey: ["notes", workspaceId],
    queryFn: async () => (await requestJson<{ notes: Note[] }>(`${workspaceUrl(workspaceId)}/notes`)).notes,
    staleTime: 0,
  });

export async function createWorkspace(client: QueryClient, name: string): Promise<Workspace> {
  const workspace = await requestJson<Workspace>("/api/workspaces", { method: "POST", body: { name } });
  await client.invalidateQueries(workspacesQuery);
  return workspace;
}

export const createNote = (workspaceId: string, note: Pick<Note, "title" | "body">) =>
  requestJson<Note>(`${workspaceUrl(workspaceId)}/notes`, { method: "POST", body: note });
