import { z } from "zod";
import type { ToolList } from "@/lib/protocol/tools";
import type { Store } from "@/lib/store/store";
import { notFound } from "@/lib/store/store-errors";
import type { Tool } from "./tool";

// The tools that a person lets run without a card. They are not exported, so that no imported file can grant one.

const PREFIX = "always_allow:";
const grantSchema = z.object({ title: z.string(), server: z.string(), version: z.string() });

async function grants(store: Store) {
  return Object.entries(await store.settings.all()).flatMap(([key, value]) => {
    const grant = key.startsWith(PREFIX) ? grantSchema.safeParse(value).data : undefined;
    return grant ? [{ id: key.slice(PREFIX.length), ...grant }] : [];
  });
}

export const allowAlways = (store: Store, { spec, title, approval }: Tool) =>
  store.settings.set({ [PREFIX + spec.name]: { title, ...approval } });

export const isAlwaysAllowed = async (store: Store, { spec, approval }: Tool) =>
  (await grants(store)).some(({ id, version }) => id === spec.name && version === approval?.version);

export const listAlways = async (store: Store): Promise<ToolList["always"]> =>
  (await grants(store)).map(({ id, title, server }) => ({ id, title, server }));

export async function forgetAlways(store: Store, id: string): Promise<void> {
  if (!(await grants(store)).some((grant) => grant.id === id)) throw notFound("tool");
  await store.settings.set({ [PREFIX + id]: null });
}
