import type { Endpoint } from "../endpoint";
import { okSchema } from "../text-fields";
import { toolListSchema, toolServerInputSchema, toolServersSchema } from "../tools";

const server = { path: "/api/settings/tools/{id}", access: "admin", response: okSchema } as const;

export const toolEndpoints = {
  listTools: {
    method: "GET",
    path: "/api/tools",
    summary: "List the toolsets, and the tools that you always allow",
    response: toolListSchema,
  },
  forgetAlways: {
    method: "DELETE",
    path: "/api/tools/always/{id}",
    summary: "Have a tool ask for approval again",
    response: okSchema,
  },
  toolServers: {
    method: "GET",
    path: "/api/settings/tools",
    summary: "List the MCP servers, with their tools or why they cannot be reached",
    access: "admin",
    response: toolServersSchema,
  },
  saveToolServer: {
    ...server,
    method: "PUT",
    summary: "Add or replace an MCP server, by name",
    body: toolServerInputSchema,
  },
  removeToolServer: { ...server, method: "DELETE", summary: "Remove an MCP server" },
} satisfies Record<string, Endpoint>;
