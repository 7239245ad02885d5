import { createHash } from "node:crypto";
import type { Tool as ListedTool } from "@modelcontextprotocol/client";
import { unlessAborted } from "@/lib/models/unless-aborted";
import { AppError } from "@/lib/protocol/app-error";
import { shorten } from "@/lib/protocol/shorten";
import type { Tool, Toolset } from "../tool";
import { connect, type Connection } from "./connect";
import { createConnectionPool } from "./connection-pool";
import { explainFailure } from "./explain-failure";
import { createServerCalls } from "./server-calls";
import type { ServerConfig } from "./server-config";

/** How long a list of tools stands, or a failure to get one, so that no answer pays for it twice. */
const FRESH_MS = 30_000;
/** The longest that an answer waits for a list, counted from when it was asked for. */
const LIST_MS = 15_000;

const digest = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** Model servers take at most 64 plain characters. A name that had to change gets a mark, so that it stays its own. */
function modelName(server: string, tool: string): string {
  const name = `${server}__${tool}`;
  if (/^[a-z][\w-]{0,63}$/i.test(name) && !server.includes("__")) return name;
  return `t${digest([server, tool]).slice(0, 8)}_${name.replace(/[^\w-]/g, "_").slice(-54)}`;
}

export interface McpToolset extends Toolset {
  tools(): Promise<Tool[]>;
  close(): Promise<void>;
}

/** One MCP server's tools. Every one of them needs approval, whatever the server says of it. */
export function mcpToolset(server: string, config: ServerConfig): McpToolset {
  const pool = createConnectionPool((signal) => connect(config, signal));
  const calls = createServerCalls(server, pool);
  // Another program under the same name must earn "always" anew. A new key for the same one need not.
  const version = digest("url" in config ? config.url : [config.command, config.args]);
  let listing: { tools: Promise<Tool[]>; patience: AbortSignal; until: number } | undefined;

  const toTool = ({ name, description = "", inputSchema: { $schema: _, ...schema } }: ListedTool): Tool => ({
    spec: {
      name: modelName(server, name),
      description: description.slice(0, 1024),
      parameters: { properties: {}, ...schema },
    },
    title: shorten(name, 128),
    approval: { server, version },
    run: (input, context) => calls.start(name, input, context),
    resume: (answers, state, context) => calls.resume(answers, state, context),
  });

  async function list(): Promise<Tool[]> {
    let wasOpen = false;
    async function ask({ client }: Connection) {
      wasOpen = true;
      return (await client.listTools(undefined, { timeout: LIST_MS })).tools.map(toTool);
    }
    try {
      return await pool.share(ask);
    } catch (error) {
      // A server that has restarted knows nothing of the old connection, but will take a new one.
      if (wasOpen) return pool.share(ask);
      throw error;
    }
  }

  return {
    id: `mcp:${server}`,
    name: server,
    abandon: calls.abandon,
    close: () => pool.close(),
    async tools() {
      if (!listing || Date.now() > listing.until) {
        const fresh = { tools: list(), patience: AbortSignal.timeout(LIST_MS), until: Infinity };
        const settle = () =>
          Object.assign(fresh, { patience: new AbortController().signal, until: Date.now() + FRESH_MS });
        fresh.tools.then(settle, settle);
        listing = fresh;
      }
      const { tools, patience } = listing;
      try {
        return await unlessAborted(tools, patience);
      } catch (error) {
        const why = error === patience.reason ? "It has not answered yet." : explainFailure(error);
        throw new AppError("upstream_failed", why, { cause: error });
      }
    },
  };
}
