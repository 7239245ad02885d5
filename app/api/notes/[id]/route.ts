import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.getNote, ({ store, id }) => store.notes.get(id));

export const PATCH = route(endpoints.updateNote, ({ store, id, body }) => store.notes.update(id, body));

export const DELETE = route(endpoints.deleteNote, ({ store, id }) => ok(store.notes.remove(id)));
