import { useQuery } from "@tanstack/react-query";
import { modelStatusQuery, preferencesQuery } from "@/lib/client/queries";

/** The model that this person's messages go to, or undefined until that is known. */
export function useModel() {
  const { data } = useQuery(modelStatusQuery);
  const chosen = useQuery(preferencesQuery).data?.model;
  if (!data) return undefined;
  const { model, status } = data;
  return { ...model, name: model.kind === "remote" ? (chosen ?? model.name) : model.name, status };
}
