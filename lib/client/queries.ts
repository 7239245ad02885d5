import { infiniteQueryOptions, queryOptions } from "@tanstack/react-query";
import type { ConversationPage } from "@/lib/protocol/conversation";
import type { ModelStatus } from "@/lib/protocol/model-settings";
import type { VersionedPreferences } from "@/lib/protocol/preferences";
import type { Fact, Workspace } from "@/lib/protocol/workspace";
import { requestJson } from "./request";

export const CONVERSATIONS = ["conversations"];
/** Covers the model's status, the list of models and the server's settings. */
export const MODEL = ["model"];

export const conversationsQuery = (filter: { q?: string; workspace_id?: string }) =>
  infiniteQueryOptions({
    queryKey: [...CONVERSATIONS, filter],
    queryFn({ pageParam, signal }) {
      const query = new URLSearchParams({ ...filter, ...(pageParam && { cursor: pageParam }) });
      return requestJson<ConversationPage>(`/api/conversations?${query}`, { signal });
    },
    initialPageParam: "",
    getNextPageParam: (page) => page.next_cursor,
  });

export const preferencesQuery = queryOptions({
  queryKey: ["preferences"],
  queryFn: () => requestJson<VersionedPreferences>("/api/preferences"),
});

const POLL_MS = { preparing: 1000, failed: 5000, ready: false } as const;

export const modelStatusQuery = queryOptions({
  queryKey: [...MODEL, "status"],
  queryFn: () => requestJson<ModelStatus>("/api/model"),
  refetchInterval: ({ state }) =>
    POLL_MS[state.data?.encoder === "loading" ? "preparing" : (state.data?.status.state ?? "failed")],
});

export const modelsQuery = (connection: string) =>
  queryOptions({
    queryKey: [...MODEL, "list", connection],
    queryFn: async () =>
      (await requestJson<{ models: string[] }>(`/api/models?${new URLSearchParams({ connection })}`)).models,
  });

export const workspacesQuery = queryOptions({
  queryKey: ["workspaces"],
  queryFn: async () => (await requestJson<{ workspaces: Workspace[] }>("/api/workspaces")).workspaces,
});

export const factsQuery = queryOptions({
  queryKey: ["facts"],
  queryFn: async () => (await requestJson<{ facts: Fact[] }>("/api/facts")).facts,
});
