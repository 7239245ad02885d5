import { namedTarget, resolveModel } from "@/lib/models/registry/routing";
import { AppError } from "@/lib/protocol/app-error";
import { BUILT_IN, MAIN_SERVER, modelRef, splitModelRef } from "@/lib/protocol/model-ref";
import type {
  ConnectionInput,
  ConnectionList,
  ConnectionSettings,
  ModelDefaults,
  ModelServer,
  ModelServerInput,
  ModelStatus,
} from "@/lib/protocol/model-settings";
import type { Preferences } from "@/lib/protocol/preferences";
import { describeError } from "@/lib/runtime/describe-error";
import type { Logger } from "@/lib/runtime/logger";
import type { Database } from "@/lib/store/database";
import { SERVER_OWNER, storeFor } from "@/lib/store/store";
import { createBuiltInModels } from "./built-in-models";
import { forgetStaleChoices } from "./connections/forget-stale-choices";
import { newConnectionId } from "./connections/new-connection-id";
import { openConnections } from "./connections/open-connections";
import { addressOf, nameFor, settingKeyOf, withoutSecrets, type SavedServer } from "./connections/saved-connections";
import { openServer } from "./open-model";
import type { Settings } from "./settings";

const LOCKED = "OPENAI_BASE_URL or OPENAI_API_KEY is set, and the environment wins. Unset it to choose here.";
const noSuchConnection = () => new AppError("not_found", "There is no such connection. It may have been removed.");

const shown = (server: SavedServer | undefined) => ({
  base_url: server?.base_url ? withoutSecrets(server.base_url) : null,
  has_key: Boolean(server?.api_key),
  model: server?.model ?? null,
});

/** The models in use, and the admin's control over them. */
export async function createModelServer(settings: Settings, database: Database, logger: Logger) {
  const { model, builtIn, saved, routing, refresh } = await openConnections(settings, database, logger);
  const serverWith = (id: string) => saved().servers.find((server) => server.id === id);

  function describe(): ModelServer {
    const main = serverWith(MAIN_SERVER);
    return { source: main?.locked ? "environment" : main ? "page" : "embedded", ...shown(main) };
  }

  function list(): ConnectionList {
    const { connections, byDefault } = routing();
    return {
      connections: connections.map(({ id, name, model }) => ({ id, name, destination: model.info().destination })),
      default_model: modelRef(byDefault.connection.id, model.info().name),
      quick_model: saved().quick_model,
    };
  }

  const settingsView = (): ConnectionSettings => ({
    servers: saved().servers.map((each) => ({ id: each.id, name: each.name, locked: each.locked, ...shown(each) })),
    offers_built_in: routing().connections.some(({ id }) => id === BUILT_IN),
  });

  /** A saved key is sent only to the URL that it was saved for. */
  function completed<Input extends ModelServerInput>(input: Input, id: string): Input {
    const server = serverWith(id);
    if (!server?.base_url || addressOf(input.base_url) !== addressOf(server.base_url)) return input;
    const bringsSecrets = withoutSecrets(input.base_url) !== new URL(input.base_url).href;
    const base_url = bringsSecrets ? input.base_url : server.base_url;
    return { ...input, base_url, api_key: input.api_key ?? server.api_key };
  }

  async function save(values: Record<string, unknown>): Promise<void> {
    await database.transaction(async (tx) => {
      await storeFor(tx, SERVER_OWNER).settings.set(values);
      await forgetStaleChoices(settings, tx);
    });
    await refresh();
    database.bus.publish({ type: "model_server_changed" });
  }

  const check = (input: ModelServerInput) => openServer(settings, input, logger).check();

  /** Nothing is saved unless the server really answers. Null removes the connection. */
  async function saveServer(id: string, input: ConnectionInput | null, more: Partial<ModelDefaults> = {}) {
    if (serverWith(id)?.locked) throw new AppError("conflict", LOCKED);
    const server = input && completed(input, id);
    if (server) await check(server);
    await save({ [settingKeyOf(id)]: server, ...more });
  }

  async function change(id: string, input: ConnectionInput | null): Promise<ConnectionSettings> {
    if (!serverWith(id)) throw noSuchConnection();
    await saveServer(id, input);
    return settingsView();
  }

  database.bus.subscribe(({ type }) => {
    if (type !== "model_server_changed") return;
    refresh().catch((error: unknown) =>
      logger.warn({ error: describeError(error) }, "Could not read the new model server"),
    );
  });

  const builtInModels = createBuiltInModels({ settings, builtIn, saved, save });

  return {
    model: { ...model, close: async () => void (await Promise.all([model.close(), builtInModels.close()])) },
    builtIn,
    builtInModels,
    refresh,
    describe,
    list,
    settings: settingsView,
    quickModel: () => saved().quick_model ?? undefined,

    statusFor(preferences: Pick<Preferences, "model">): Omit<ModelStatus, "encoder"> {
      const choice = preferences.model ?? undefined;
      const quick = saved().quick_model;
      return {
        model: model.info(choice),
        connection: resolveModel(routing(), choice).connection.id,
        quick: quick ? model.info(quick) : null,
        status: model.state(choice),
      };
    },

    async modelsOf(id: string): Promise<string[]> {
      const target = namedTarget(routing().connections, modelRef(id));
      if (!target) throw noSuchConnection();
      return target.connection.model.listModels();
    },

    connect: (input: ModelServerInput) => saveServer(MAIN_SERVER, input, { default_model: null }).then(describe),
    disconnect: () => saveServer(MAIN_SERVER, null, { default_model: modelRef(BUILT_IN) }).then(describe),
    check: ({ connection = MAIN_SERVER, ...input }: ModelServerInput & { connection?: string | undefined }) =>
      check(completed(input, connection)),

    /** The first server takes over from the built-in model. A later one changes nobody's model. */
    async add(input: ConnectionInput): Promise<ConnectionSettings & { id: string }> {
      const id = await newConnectionId(input.name || nameFor(input.base_url), routing());
      const isFirst = saved().servers.length === 0;
      const { connection, model } = routing().byDefault;
      await saveServer(id, input, { default_model: isFirst ? modelRef(id) : modelRef(connection.id, model) });
      return { id, ...settingsView() };
    },
    change,
    remove: (id: string) => change(id, null),

    async setDefaults(defaults: Partial<ModelDefaults>): Promise<ConnectionList> {
      for (const ref of [defaults.default_model, defaults.quick_model]) {
        const { connection = "" } = splitModelRef(ref ?? "");
        if (typeof ref !== "string" || connection === BUILT_IN || serverWith(connection)) continue;
        throw new AppError("invalid_request", `"${ref}" names no connection. Write it as connection/model.`);
      }
      await save(defaults);
      return list();
    },
  };
}
