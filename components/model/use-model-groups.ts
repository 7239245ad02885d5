import { queryOptions, useQueries, useQuery } from "@tanstack/react-query";
import { MODEL, modelsQuery } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
import { modelRef, splitModelRef } from "@/lib/protocol/model-ref";
import type { ConnectionList } from "@/lib/protocol/model-settings";

const connectionsQuery = queryOptions({
  queryKey: [...MODEL, "connections"],
  queryFn: () => requestJson<ConnectionList>("/api/connections"),
});

export interface ModelOption {
  ref: string;
  name: string;
}

/** Each connection's models. They are asked for apart, so that a server which is down holds up no other. */
export function useModelGroups(current: string | undefined) {
  const { data: list, error } = useQuery(connectionsQuery);
  const connections = list?.connections ?? [];
  const lists = useQueries({ queries: connections.map(({ id }) => ({ ...modelsQuery(id), retry: false })) });
  // A model in use is shown even if its server does not list it.
  const inUse = [current, list?.default_model, list?.quick_model].map((ref) => splitModelRef(ref ?? ""));

  const groups = connections.map((connection, index) => {
    const named = inUse.flatMap((each) => (each.connection === connection.id ? (each.model ?? []) : []));
    const names = [...new Set([...named, ...(lists[index]?.data ?? [])])].sort((a, b) => a.localeCompare(b));
    return {
      ...connection,
      items: names.map((name): ModelOption => ({ ref: modelRef(connection.id, name), name })),
      isLoading: lists[index]?.isPending ?? true,
      error: lists[index]?.error ?? null,
    };
  });
  return { list, groups, error };
}

export type ModelGroup = ReturnType<typeof useModelGroups>["groups"][number];
