import { isDeepStrictEqual } from "node:util";
import { AppError } from "@/lib/protocol/app-error";
import { modelServerInputSchema, type ModelServer, type ModelServerInput } from "@/lib/protocol/model-settings";
import { describeError } from "@/lib/runtime/describe-error";
import type { Logger } from "@/lib/runtime/logger";
import type { Database, Sql } from "@/lib/store/database";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { SERVER_OWNER, storeFor } from "@/lib/store/store";
import { openModel, serverInEnvironment, type ServerChoice } from "./open-model";
import type { Settings } from "./settings";
import { switchableModel } from "./switchable-model";

/** The environment's server, or else the one that was saved from the page. */
export async function chosenServer(settings: Settings, sql: Sql): Promise<ServerChoice | undefined> {
  const { model_server } = await storeFor(sql, SERVER_OWNER).settings.all();
  return serverInEnvironment(settings) ?? modelServerInputSchema.safeParse(model_server).data;
}

/** A URL can carry a secret too, as a password or in its query. */
function withoutSecrets(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

/** The model in use, and the page's control over it. */
export async function createModelServer(settings: Settings, database: Database, logger: Logger) {
  const locked = serverInEnvironment(settings) !== undefined;
  let server = await chosenServer(settings, database);
  const model = switchableModel(openModel(settings, server, logger));

  const describe = (): ModelServer => ({
    source: locked ? "environment" : server ? "page" : "embedded",
    base_url: server?.base_url ? withoutSecrets(server.base_url) : null,
    has_key: Boolean(server?.api_key),
    model: server?.model ?? null,
  });

  /** The saved key is sent only to the URL that it was saved for. */
  function completed(input: ModelServerInput): ServerChoice {
    const same =
      server?.base_url && input.base_url.replace(/\/$/, "") === withoutSecrets(server.base_url).replace(/\/$/, "");
    return same ? { ...input, base_url: server?.base_url, api_key: input.api_key ?? server?.api_key } : input;
  }

  async function refresh(): Promise<void> {
    const next = await chosenServer(settings, database);
    if (isDeepStrictEqual(next, server)) return;
    server = next;
    await model.switchTo(openModel(settings, next, logger));
  }

  async function save(next: ServerChoice | null): Promise<ModelServer> {
    if (locked)
      throw new AppError(
        "conflict",
        "OPENAI_BASE_URL or OPENAI_API_KEY is set, and the environment wins. Unset it to choose here.",
      );
    // Opening it checks the URL and the key, which must not be saved if the next start would refuse them.
    if (next) await openModel(settings, next, logger).close();
    await database.transaction(async (tx) => {
      await storeFor(tx, SERVER_OWNER).settings.set({ model_server: next });
      if (next?.base_url !== server?.base_url) await upkeepQueries(tx).clearSetting("model");
    });
    await refresh();
    database.bus.publish({ type: "model_server_changed" });
    return describe();
  }

  database.bus.subscribe(({ type }) => {
    if (type !== "model_server_changed") return;
    refresh().catch((error: unknown) =>
      logger.warn({ error: describeError(error) }, "Could not read the new model server"),
    );
  });

  return {
    model,
    describe,
    refresh,
    connect: (input: ModelServerInput) => save(completed(input)),
    disconnect: () => save(null),
    async test(input: ModelServerInput): Promise<string[]> {
      const trial = openModel(settings, completed(input), logger);
      return trial.listModels().finally(() => trial.close());
    },
  };
}
