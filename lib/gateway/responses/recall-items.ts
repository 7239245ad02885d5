import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import type { ResponseRequest, WholeItem } from "@/lib/protocol/responses";
import type { KeptResponse } from "@/lib/store/queries/responses";
import type { Store } from "@/lib/store/store";
import { responseIdOf } from "./response-ids";

const gone = (id: string) =>
  new AppError(
    "not_found",
    `${id} was not found. A response is kept for ${LIMITS.responseDays} days after its last use, and not at all with store: false. Send the whole conversation instead.`,
  );

/** A few references could otherwise stand for more text than memory holds. */
function sizeGuard() {
  let size = 0;
  return (items: object) => {
    if ((size += JSON.stringify(items).length) <= LIMITS.completionBodyBytes) return;
    throw new AppError("too_large", "The stored conversation has grown too large. Start a new one.");
  };
}

/** The conversation that a request stands for. `own` is the request's share of it, and `used` the responses it drew on. */
export async function recallItems(store: Store, { input, previous_response_id }: ResponseRequest) {
  const kept = new Map<string, KeptResponse | undefined>();
  const count = sizeGuard();
  async function find(id: string) {
    if (!kept.has(id)) kept.set(id, await store.responses.find(id));
    return kept.get(id);
  }

  const turns: WholeItem[][] = [];
  for (let id = previous_response_id; id;) {
    const found = await find(id);
    if (!found) throw gone(id);
    const turn = [...found.input, ...found.response.output];
    count(turn);
    turns.push(turn);
    id = found.response.previous_response_id;
  }

  const own: WholeItem[] = [];
  for (const item of input) {
    if (item.type !== "item_reference") {
      own.push(item);
      continue;
    }
    const found = (await find(responseIdOf(item.id)))?.response.output.find(({ id }) => id === item.id);
    if (!found) throw gone(item.id);
    count(found);
    own.push(found);
  }
  return { items: [...turns.reverse().flat(), ...own], own, used: [...kept.keys()] };
}
