import { BUILT_IN, MAIN_SERVER, splitModelRef } from "@/lib/protocol/model-ref";
import type { ChatModel } from "../chat-model";

/** A place that has models: a server, or this computer. */
export interface Connection {
  id: string;
  name: string;
  model: ChatModel;
}

/** A connection, and one of its models. With none named, the connection uses its own default. */
export interface Target {
  connection: Connection;
  model: string | undefined;
}

/** The connections at one moment. */
export interface Routing {
  connections: Connection[];
  /** Answers whoever has made no choice. */
  byDefault: Target;
}

/** The target of `connection/model`, if there is such a connection. */
export function namedTarget(connections: Connection[], ref: string | null | undefined): Target | undefined {
  const { connection: id, model } = splitModelRef(ref ?? "");
  const connection = connections.find((each) => each.id === id);
  return connection && { connection, model };
}

/** Where a name with no connection goes. It follows the main server and not the default, so that it keeps its meaning. */
export const plainNamesGoTo = ({ connections, byDefault }: Routing): Connection =>
  connections.find(({ id }) => id === MAIN_SERVER) ?? byDefault.connection;

export function resolveModel(routing: Routing, ref: string | undefined): Target {
  const named = namedTarget(routing.connections, ref);
  if (named) return named;
  // The built-in model may have been picked before the admin took it off the list.
  if (!ref || splitModelRef(ref).connection === BUILT_IN) return routing.byDefault;
  return { connection: plainNamesGoTo(routing), model: ref };
}
