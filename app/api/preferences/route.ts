import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.preferences, ({ chat }) => chat.preferences());

export const PATCH = route(endpoints.updatePreferences, ({ store, chat, body }) =>
  store.settings.set(body).then(chat.preferences),
);
