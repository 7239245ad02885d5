import { useQuery } from "@tanstack/react-query";
import { useThreadActions } from "../thread/thread-actions";
import type { CivicPartProps } from "./use-civic-edit";

/**
 * Asks for the model's wording of a result that awaits it, and is true meanwhile. It is no mutation, since edits would
 * have to wait behind one. If it fails, the person's own words stay, and they are a whole result.
 */
export function useModelWording({ id, draft }: CivicPartProps): boolean {
  const { editCivic } = useThreadActions();
  const isWanted = draft.awaits_wording === true;
  const { isFetching } = useQuery({
    queryKey: ["civic-wording", id, draft.answers],
    queryFn: () => editCivic(id, { reword: true }).then(() => null),
    enabled: isWanted,
    staleTime: 0,
    gcTime: 0,
    retry: false,
  });
  return isWanted && isFetching;
}
