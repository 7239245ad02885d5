import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.listWorkspaces, async ({ store }) => ({
  workspaces: await store.workspaces.list(),
}));

export const POST = route(endpoints.createWorkspace, ({ store, body }) => store.workspaces.create(body.name));
