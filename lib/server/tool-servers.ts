import { isDeepStrictEqual } from "node:util";
import { AppError, toAppError } from "@/lib/protocol/app-error";
import { httpServerSchema, type ToolServer, type ToolServerInput } from "@/lib/protocol/tools";
import { describeError } from "@/lib/runtime/describe-error";
import type { Logger } from "@/lib/runtime/logger";
import type { Sql } from "@/lib/store/database";
import { SERVER_OWNER, storeFor } from "@/lib/store/store";
import { notFound } from "@/lib/store/store-errors";
import { mcpToolset, type McpToolset } from "@/lib/tools/mcp/mcp-toolset";
import type { ServerConfig } from "@/lib/tools/mcp/server-config";

const PREFIX = "mcp_server:";

interface Open {
  config: ServerConfig;
  toolset: McpToolset;
}

/** The MCP servers of the config file, and those that the admin has added. Only the file can name a command. */
export async function createToolServers(inFile: Map<string, ServerConfig>, sql: Sql, logger: Logger) {
  const { settings } = storeFor(sql, SERVER_OWNER);
  const servers = new Map<string, Open>();

  async function saved(): Promise<[string, ServerConfig][]> {
    return Object.entries(await settings.all()).flatMap(([key, value]) => {
      const config = key.startsWith(PREFIX) ? httpServerSchema.safeParse(value).data : undefined;
      return config ? [[key.slice(PREFIX.length), config]] : [];
    });
  }

  async function refresh(): Promise<void> {
    const wanted = new Map([...(await saved()), ...inFile]);
    const stale = [...servers].filter(([name, { config }]) => !isDeepStrictEqual(config, wanted.get(name)));
    for (const [name] of stale) servers.delete(name);
    for (const [name, config] of wanted) {
      if (servers.has(name)) continue;
      const toolset = mcpToolset(name, config);
      servers.set(name, { config, toolset });
      // It starts now, so that the first answer does not wait for it.
      toolset.tools().catch((error: unknown) => {
        logger.warn({ server: name, error: describeError(error) }, "An MCP server could not be reached");
      });
    }
    await Promise.all(stale.map(([, { toolset }]) => toolset.close()));
  }

  async function put(name: string, config: ServerConfig | null): Promise<void> {
    if (inFile.has(name))
      throw new AppError("conflict", "A server of that name is in the file that MCP_CONFIG names. Change it there.");
    await settings.set({ [PREFIX + name]: config });
    await refresh();
  }

  /** A path can hold a key, so only the host is shown. */
  async function describeOne([name, { config, toolset }]: [string, Open]): Promise<ToolServer> {
    const source = inFile.has(name) ? "file" : "page";
    const about = { name, source, host: "url" in config ? new URL(config.url).host : null } as const;
    return toolset.tools().then(
      (tools) => ({ ...about, tools: tools.map(({ title }) => title), error: null }),
      (error: unknown) => ({ ...about, tools: [], error: toAppError(error).message }),
    );
  }

  await refresh();
  return {
    refresh,
    toolsets: () => [...servers.values()].map(({ toolset }) => toolset),
    describe: async () => ({ servers: await Promise.all([...servers].map(describeOne)) }),

    async save(name: string, { url, headers }: ToolServerInput): Promise<void> {
      if (!/^[a-z][\w-]{0,39}$/i.test(name)) {
        const rule = "must start with a letter, and have at most 40 letters, digits, hyphens and underscores";
        throw new AppError("invalid_request", `The server's name ${rule}.`);
      }
      await put(name, { url, headers });
    },

    async remove(name: string): Promise<void> {
      await refresh();
      if (!servers.has(name)) throw notFound("MCP server");
      await put(name, null);
    },

    close: () => Promise.all([...servers.values()].map(({ toolset }) => toolset.close())),
  };
}
