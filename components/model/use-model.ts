import { useQuery } from "@tanstack/react-query";
import { modelsQuery, modelStatusQuery, preferencesQuery } from "@/lib/client/queries";

/** The model that this person's messages go to, or undefined until that is known. */
export function useModel() {
  const { data } = useQuery(modelStatusQuery);
  const { data: preferences } = useQuery(preferencesQuery);
  const named = (data?.model.kind === "remote" ? preferences?.model : null) ?? data?.model.name;
  // With no name, only the server's list tells whether there is anything to choose.
  const { data: offered = [] } = useQuery({ ...modelsQuery, enabled: named === null && preferences !== undefined });
  if (!data) return undefined;

  const name = named ?? (offered.length === 1 ? offered[0] : null) ?? null;
  return {
    ...data.model,
    name,
    status: data.status,
    encoder: data.encoder,
    needsChoice: name === null && offered.length > 1,
  };
}
