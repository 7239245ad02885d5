import { plainNamesGoTo, type Routing } from "@/lib/models/registry/routing";
import { BUILT_IN, MAIN_SERVER, splitModelRef } from "@/lib/protocol/model-ref";

const MAX_CHARS = 30;

/**
 * An id made from the name. A router's own models have names such as `openai/gpt-4o`, which people and programs may
 * already use, so an id must not capture those either.
 */
export async function newConnectionId(name: string, routing: Routing): Promise<string> {
  const inUse = await plainNamesGoTo(routing)
    .model.listModels()
    .catch(() => []);
  const taken = new Set([
    BUILT_IN,
    MAIN_SERVER,
    ...routing.connections.map(({ id }) => id),
    ...inUse.map((model) => splitModelRef(model).connection),
  ]);
  const words = name
    .slice(0, MAX_CHARS)
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const stem = words?.join("-") ?? "connection";
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}
