import { ok, route } from "@/lib/http/route";
import { validate } from "@/lib/http/validate";
import { endpoints } from "@/lib/protocol/endpoints";
import { factSchema } from "@/lib/protocol/workspace";

const factKey = (key: string) => validate(factSchema.pick({ key: true }), { key }).key;

export const PUT = route(endpoints.rememberFact, ({ store, id, body }) =>
  store.facts.remember(factKey(id), body.value),
);

export const DELETE = route(endpoints.forgetFact, ({ store, id }) => ok(store.facts.forget(factKey(id))));
