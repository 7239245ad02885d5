import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { workspacesQuery } from "@/lib/client/queries";
import { t } from "@/lib/client/text/t";
import { createWorkspace } from "@/lib/client/workspaces";
import { LIMITS } from "@/lib/protocol/limits";
import { Field } from "../ui/field";

const NEW = "new";
const NONE = "none";

/** Fields that choose a workspace or name a new one. `resolve` gives its id, and makes it first if it is new. */
export function useWorkspaceChoice(current: string | null, { allowNone = false } = {}) {
  const client = useQueryClient();
  const { data: workspaces = [] } = useQuery(workspacesQuery);
  const [picked, setPicked] = useState(current);
  const [name, setName] = useState(workspaces.length > 0 ? "" : t("workspace.first_name"));
  const value = picked ?? workspaces[0]?.id ?? NEW;

  async function resolve(): Promise<string | null> {
    if (value !== NEW) return value === NONE ? null : value;
    const { id } = await createWorkspace(client, name.trim());
    setPicked(id);
    return id;
  }

  const fields = (
    <>
      {workspaces.length > 0 && (
        <Field label={t("workspace.label")}>
          {(control) => (
            <select {...control} value={value} onChange={(event) => setPicked(event.target.value)}>
              {workspaces.map((workspace) => (
                <option key={workspace.id} value={workspace.id}>
                  {workspace.name}
                </option>
              ))}
              {allowNone && <option value={NONE}>{t("workspace.none")}</option>}
              <option value={NEW}>{t("workspace.new_option")}</option>
            </select>
          )}
        </Field>
      )}
      {value === NEW && (
        <Field label={t("workspace.new_name")}>
          {(control) => (
            <input
              {...control}
              dir="auto"
              maxLength={LIMITS.titleChars}
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          )}
        </Field>
      )}
    </>
  );
  return { fields, isChosen: value !== NEW || name.trim() !== "", resolve };
}
