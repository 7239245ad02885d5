import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { ZodType } from "zod";
import { download, SourceError } from "./download";

interface Lookup<T> {
  base: string;
  path: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  schema: ZodType<T>;
  /** The least time between two calls to this service, from all users together. */
  spacingMs?: number;
  signal?: AbortSignal;
}

/** A reply, null for a 404, and the day on which it came. */
interface Fetched<T> {
  value: T | null;
  date: string;
}

const CACHE = { entries: 500, lifeMs: 24 * 60 * 60 * 1000 };
const MAX_BYTES = 2 * 1024 * 1024;

export const dayOf = (date: Date): string => date.toISOString().slice(0, 10);

function parse<T>(body: Buffer, schema: ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(body.toString()));
  } catch (error) {
    throw new SourceError("sent a reply that could not be read", { cause: error });
  }
}

/** Calls the live services. The cache is in memory only, because its keys hold people's addresses. */
export class LookupClient {
  private readonly cache = new LRUCache<string, { value: unknown; at: Date }>({ max: CACHE.entries });
  private readonly nextTurn = new Map<string, number>();

  constructor(private readonly options: { timeoutMs: number; now: () => Date }) {}

  async get<T>({ base, path, query, headers, schema, spacingMs, signal }: Lookup<T>): Promise<Fetched<T>> {
    const url = `${base.replace(/\/$/, "")}${path}${query ? `?${new URLSearchParams(query).toString()}` : ""}`;
    const now = this.options.now();
    const known = this.cache.get(url);
    if (known && now.getTime() - known.at.getTime() < CACHE.lifeMs)
      return { value: known.value as T, date: dayOf(known.at) };

    if (spacingMs) await this.takeTurn(base, spacingMs, signal);
    const body = await download(url, { timeoutMs: this.options.timeoutMs, maxBytes: MAX_BYTES, headers, signal });
    const value = body && parse(body, schema);
    this.cache.set(url, { value, at: now });
    return { value, date: dayOf(now) };
  }

  private async takeTurn(service: string, spacingMs: number, signal?: AbortSignal): Promise<void> {
    const wait = Math.max(0, (this.nextTurn.get(service) ?? 0) - performance.now());
    if (wait > this.options.timeoutMs) throw new SourceError("is busy");
    this.nextTurn.set(service, performance.now() + wait + spacingMs);
    if (wait > 0) await sleep(wait, undefined, { signal });
  }
}
