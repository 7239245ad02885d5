import { LRUCache } from "lru-cache";
import { presetFor } from "@/lib/protocol/model-presets";
import type { CatalogEntry } from "./model-catalog";
import type { Send } from "./open-client";
import { readJson } from "./read-json";
import { runningContext, type Ask } from "./running-context";
import type { ServerAddress } from "./server-address";
import { Watchdog } from "./watchdog";

/** A local server can load a model again with another size at any time. */
const LOCAL_MS = 60_000;
const HOSTED_MS = 3_600_000;
const ASK_MS = 3000;

interface Server {
  address: ServerAddress;
  send: Send;
  catalog: () => Promise<CatalogEntry[]>;
  loadMs: number;
}

/** Finds the context that a server really uses for a model. It gives undefined, and never an error, if it cannot. */
export function contextFinder({ address, send, catalog, loadMs }: Server) {
  const isHosted = presetFor(address.baseUrl)?.isHosted ?? false;
  const root = isHosted ? undefined : /^(.+)\/v1$/.exec(address.baseUrl)?.[1];
  const found = new LRUCache<string, Promise<number | undefined>>({ max: 200, ttl: isHosted ? HOSTED_MS : LOCAL_MS });

  const ask: Ask = async (path, body) => {
    const watchdog = new Watchdog(path === "/api/generate" ? loadMs : ASK_MS, undefined);
    try {
      return await readJson(await send(root + path, body, watchdog.signal), watchdog.signal);
    } catch {
      return undefined;
    } finally {
      watchdog.release();
    }
  };

  async function find(model: string, mayLoad: boolean) {
    const [running, listed] = await Promise.all([
      root ? runningContext(ask, model, mayLoad) : undefined,
      catalog().catch(() => []),
    ]);
    return running ?? listed.find(({ id }) => id === model)?.context;
  }

  /** `mayLoad` is for an answer that is about to be asked for. Merely looking must not load a model. */
  return (model: string, mayLoad: boolean): Promise<number | undefined> => {
    const key = `${mayLoad} ${model}`;
    const context = found.get(`true ${model}`) ?? found.get(key) ?? find(model, mayLoad);
    if (!found.has(key)) found.set(key, context);
    return context;
  };
}
