import { useSession } from "@/lib/client/use-session";
import { useUpdatePreferences } from "@/lib/client/use-update-preferences";
import { useModel } from "./use-model";
import { useSetDefaults } from "./use-set-defaults";

/** Saves this person's choice. While there is no default, the admin's becomes it, so that nobody else has to choose. */
export function useChooseModel() {
  const [update, setDefaults] = [useUpdatePreferences(), useSetDefaults()];
  const isAdmin = useSession().data?.user?.admin;
  const lacksDefault = useModel()?.needsChoice;
  return (model: string | null) => {
    if (model && isAdmin && lacksDefault) setDefaults.mutate({ default_model: model });
    update.mutate({ model });
  };
}
