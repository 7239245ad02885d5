import { useMutation, useQueryClient } from "@tanstack/react-query";
import { MODEL } from "@/lib/client/queries";
import { requestJson } from "@/lib/client/request";
import type { ModelDefaults } from "@/lib/protocol/model-settings";

export function useSetDefaults() {
  const client = useQueryClient();
  return useMutation({
    scope: { id: "model-defaults" },
    mutationFn: (body: Partial<ModelDefaults>) =>
      requestJson("/api/settings/model/defaults", { method: "PATCH", body }),
    onSuccess: () => client.invalidateQueries({ queryKey: MODEL }),
  });
}
