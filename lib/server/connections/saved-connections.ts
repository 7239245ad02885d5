import { z } from "zod";
import { presetFor } from "@/lib/protocol/model-presets";
import { MAIN_SERVER } from "@/lib/protocol/model-ref";
import { connectionInputSchema } from "@/lib/protocol/model-settings";
import type { Sql } from "@/lib/store/database";
import { SERVER_OWNER, storeFor } from "@/lib/store/store";
import { serverInEnvironment, type ServerChoice } from "../open-model";
import type { Settings } from "../settings";

const KEY_PREFIX = "model_connection:";

/** Each has a setting of its own, so that two admins who save at once lose nothing. */
export const settingKeyOf = (id: string) => (id === MAIN_SERVER ? "model_server" : KEY_PREFIX + id);

export interface SavedServer extends ServerChoice {
  id: string;
  name: string;
  locked: boolean;
}

const choicesSchema = z.object({
  default_model: z.string().nullable().catch(null),
  quick_model: z.string().nullable().catch(null),
  offers_built_in: z.boolean().nullable().catch(null),
  built_in_model: z.string().nullable().catch(null),
  built_in_added: z.array(z.string()).catch([]),
});

export type SavedConnections = z.infer<typeof choicesSchema> & { servers: SavedServer[] };

/** A URL can carry a secret too, as a password or in its query. */
export function withoutSecrets(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

/** Two URLs with one address are the same server. */
export const addressOf = (url: string | undefined) =>
  url && URL.canParse(url) ? withoutSecrets(url).replace(/\/$/, "") : "";

/** With no URL, a key is OpenAI's. */
export const nameFor = (url: string | undefined) =>
  url && URL.canParse(url) ? (presetFor(url)?.name ?? new URL(url).host) : "OpenAI";

/** The main server first, where the environment wins over the page, and then the others by name. */
export async function readConnections(settings: Settings, sql: Sql): Promise<SavedConnections> {
  const stored = await storeFor(sql, SERVER_OWNER).settings.all();
  const read = (id: string, fixed?: ServerChoice): SavedServer[] => {
    const saved = fixed ? undefined : connectionInputSchema.safeParse(stored[settingKeyOf(id)]).data;
    const server = fixed ?? saved;
    return server ? [{ ...server, id, name: saved?.name || nameFor(server.base_url), locked: Boolean(fixed) }] : [];
  };
  const others = Object.keys(stored)
    .filter((key) => key.startsWith(KEY_PREFIX))
    .flatMap((key) => read(key.slice(KEY_PREFIX.length)))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  return { ...choicesSchema.parse(stored), servers: [...read(MAIN_SERVER, serverInEnvironment(settings)), ...others] };
}
