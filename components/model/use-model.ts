import { useQuery } from "@tanstack/react-query";
import { modelsQuery, modelStatusQuery } from "@/lib/client/queries";
import { modelRef } from "@/lib/protocol/model-ref";

/** The model that this person's messages go to, or undefined until that is known. */
export function useModel() {
  const { data } = useQuery(modelStatusQuery);
  // With no name, only the server's list tells whether there is anything to choose.
  const { data: offered = [] } = useQuery({
    ...modelsQuery(data?.connection ?? ""),
    enabled: data?.model.name === null,
  });
  if (!data) return undefined;

  const name = data.model.name ?? (offered.length === 1 ? offered[0] : null) ?? null;
  return {
    ...data.model,
    name,
    ref: modelRef(data.connection, name),
    quick: data.quick,
    status: data.status,
    encoder: data.encoder,
    needsChoice: name === null && offered.length > 1,
  };
}
