import { isDeepStrictEqual } from "node:util";
import { createRegistry } from "@/lib/models/registry/create-registry";
import { namedTarget, type Connection, type Routing } from "@/lib/models/registry/routing";
import { BUILT_IN, splitModelRef } from "@/lib/protocol/model-ref";
import type { Logger } from "@/lib/runtime/logger";
import type { Database } from "@/lib/store/database";
import { openBuiltIn } from "../open-built-in";
import { openServer } from "../open-model";
import type { Settings } from "../settings";
import { forgetStaleChoices } from "./forget-stale-choices";
import { readConnections, type SavedConnections } from "./saved-connections";

/** With accounts and a server, anyone who picked it would make the host download and load it. So the admin must agree. */
function offersBuiltIn({ servers, offers_built_in, default_model, quick_model }: SavedConnections, settings: Settings) {
  const isNeeded = [default_model, quick_model].some((ref) => splitModelRef(ref ?? "").connection === BUILT_IN);
  return isNeeded || servers.length === 0 || (offers_built_in ?? settings.AUTH !== "accounts");
}

/** Keeps a live connection for each one that is saved, and the registry over them. */
export async function openConnections(settings: Settings, database: Database, logger: Logger) {
  const builtIn = { id: BUILT_IN, name: "Built-in", model: openBuiltIn(settings, logger, () => saved.built_in_model) };

  /** A server that has not changed keeps its connection, and so all that is known about its models. */
  function route(next: SavedConnections, last?: { saved: SavedConnections; routing: Routing }): Routing {
    const servers = next.servers.map((server): Connection => {
      const isSame = last?.saved.servers.some((each) => isDeepStrictEqual(each, server));
      const kept = isSame && last?.routing.connections.find(({ id }) => id === server.id);
      return kept || { id: server.id, name: server.name, model: openServer(settings, server, logger) };
    });
    const connections = offersBuiltIn(next, settings) ? [...servers, builtIn] : servers;
    const first = { connection: servers[0] ?? builtIn, model: undefined };
    const byDefault = namedTarget(connections, next.default_model) ?? first;
    // Asking for its state starts the download, so that the first message need not wait for all of it.
    byDefault.connection.model.state(byDefault.model);
    return { connections, byDefault };
  }

  await database.transaction((tx) => forgetStaleChoices(settings, tx));
  let saved = await readConnections(settings, database);
  let routing = route(saved);

  async function reread(): Promise<void> {
    const next = await readConnections(settings, database);
    if (isDeepStrictEqual(next, saved)) return;
    const before = routing;
    [saved, routing] = [next, route(next, { saved, routing })];
    const lostDefault = before.byDefault.connection === builtIn && routing.byDefault.connection !== builtIn;
    if (lostDefault || !routing.connections.includes(builtIn)) await builtIn.model.rest();
  }
  /** One at a time, or a slow read could undo a newer one. */
  let rereading = Promise.resolve();

  return {
    model: { ...createRegistry(() => routing), close: () => builtIn.model.close() },
    builtIn: builtIn.model,
    saved: () => saved,
    routing: () => routing,
    refresh: () => (rereading = rereading.then(reread, reread)),
  };
}
