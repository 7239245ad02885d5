import { useQuery } from "@tanstack/react-query";
import { Folder, FolderPlus } from "lucide-react";
import { useState } from "react";
import { viewOnDemand } from "@/lib/client/on-demand";
import { workspacesQuery } from "@/lib/client/queries";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { Link } from "../ui/link";
import { headingClass, rowClass } from "./row-class";

const NewWorkspaceDialog = viewOnDemand(
  async () => (await import("../workspace/new-workspace-dialog")).NewWorkspaceDialog,
);

export function WorkspaceList({ path }: { path: string }) {
  const { data: workspaces = [] } = useQuery(workspacesQuery);
  const [isAdding, setAdding] = useState(false);
  return (
    <section>
      <h2 className={headingClass}>{t("sidebar.workspaces")}</h2>
      <ul>
        {workspaces.map(({ id, name }) => (
          <li key={id}>
            <Link href={paths.workspace(id)} aria-current={path === paths.workspace(id) && "page"} className={rowClass}>
              <Folder aria-hidden />
              <bdi className="truncate">{name}</bdi>
            </Link>
          </li>
        ))}
        <li>
          <button type="button" className={rowClass} onClick={() => setAdding(true)}>
            <FolderPlus aria-hidden />
            {t("workspace.new")}
          </button>
        </li>
      </ul>
      {isAdding && <NewWorkspaceDialog onClose={() => setAdding(false)} />}
    </section>
  );
}
