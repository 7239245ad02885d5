import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PATCH = route(endpoints.renameWorkspace, ({ store, id, body }) => store.workspaces.rename(id, body.name));

export const DELETE = route(endpoints.deleteWorkspace, ({ store, id }) => ok(store.workspaces.remove(id)));
