import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { BUILT_IN, MAIN_SERVER, splitModelRef } from "@/lib/protocol/model-ref";
import type { Sql } from "@/lib/store/database";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { SERVER_OWNER, storeFor } from "@/lib/store/store";
import type { Settings } from "../settings";
import { addressOf, readConnections } from "./saved-connections";

const addressesSchema = z.record(z.string(), z.string());

/**
 * A model's name means something on one server only. So when a connection goes or gets another address, whether by the
 * page or by the environment, every choice of its models is dropped.
 */
export async function forgetStaleChoices(settings: Settings, tx: Sql): Promise<void> {
  const store = storeFor(tx, SERVER_OWNER).settings;
  const { servers, default_model, quick_model } = await readConnections(settings, tx);
  const now = Object.fromEntries(servers.map(({ id, base_url }) => [id, addressOf(base_url)]));
  const before = addressesSchema.safeParse((await store.all()).model_addresses).data;
  if (isDeepStrictEqual(before, now)) return;
  await store.set({ model_addresses: now });
  if (!before) return;

  const hasMoved = (id: string) => before[id] !== now[id];
  function isStale(ref: unknown): boolean {
    if (typeof ref !== "string") return false;
    const { connection = "" } = splitModelRef(ref);
    const isNamed = connection === BUILT_IN || Object.hasOwn(before ?? {}, connection);
    return hasMoved(isNamed ? connection : MAIN_SERVER);
  }
  await upkeepQueries(tx).clearSetting("model", isStale);
  // Whoever sets a main server means it to answer.
  const hasNewMain = MAIN_SERVER in now && hasMoved(MAIN_SERVER);
  if (hasNewMain || isStale(default_model)) await store.set({ default_model: null });
  if (isStale(quick_model)) await store.set({ quick_model: null });
}
