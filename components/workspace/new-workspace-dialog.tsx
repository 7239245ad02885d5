import { useQueryClient } from "@tanstack/react-query";
import { navigate } from "@/lib/client/navigation";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { createWorkspace } from "@/lib/client/workspaces";
import { NameDialog } from "../ui/name-dialog";

export function NewWorkspaceDialog({ onClose }: { onClose: () => void }) {
  const client = useQueryClient();
  const create = async (name: string) => navigate(paths.workspace((await createWorkspace(client, name)).id));
  return <NameDialog title={t("workspace.new")} submitLabel={t("common.create")} onSubmit={create} onClose={onClose} />;
}
