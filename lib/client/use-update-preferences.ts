import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { Preferences } from "@/lib/protocol/preferences";
import { MODEL, preferencesQuery } from "./queries";
import { requestJson } from "./request";

const { queryKey } = preferencesQuery;

/** Shows a change at once, and takes it back if the server refuses it. */
export function useUpdatePreferences() {
  const client = useQueryClient();
  return useMutation({
    // Changes are sent one at a time, so the last one made is the one that stays.
    scope: { id: "preferences" },
    mutationFn: (body: Partial<Preferences>) =>
      requestJson<Preferences>("/api/preferences", { method: "PATCH", body, keepalive: true }),
    onMutate(change) {
      void client.cancelQueries({ queryKey });
      const before = client.getQueryData(queryKey);
      client.setQueryData(queryKey, before && { ...before, ...change });
      return before;
    },
    onError: (_error, _change, before) => client.setQueryData(queryKey, before),
    async onSuccess(_saved, change) {
      if ("model" in change) await client.invalidateQueries({ queryKey: MODEL });
    },
  });
}
