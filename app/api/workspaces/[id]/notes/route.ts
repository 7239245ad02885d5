import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.listNotes, async ({ store, id }) => ({ notes: await store.notes.list(id) }));

export const POST = route(endpoints.createNote, ({ store, id, body }) => store.notes.create(id, body));
