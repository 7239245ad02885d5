import { isDeepStrictEqual } from "node:util";
import type { RequestEvent } from "@/lib/insights/insights-port";
import { AppError } from "@/lib/protocol/app-error";
import type { CivicDraft, CivicEdit } from "@/lib/protocol/civic-draft";
import type { SentMessage } from "@/lib/protocol/message";
import { partOf } from "@/lib/protocol/read-parts";
import { toSent } from "@/lib/protocol/to-sent";
import { withOnly, without } from "@/lib/protocol/write-parts";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "../chat-deps";
import { readPreferences } from "../preferences";
import { locate } from "../turn/locate";
import { applyEdit } from "./apply-edit";
import { civicPart } from "./civic-part";
import { changesRouting, lookUpEdit, type Found } from "./look-up-edit";

/** The model is slow. Its wording is dropped if the result was accepted, reworded or moved while it wrote. */
function stillWanted(found: Found, edit: CivicEdit, before: CivicDraft, now: CivicDraft): Found {
  const isFirstWording = edit.reword && !edit.another && !found.isMoved;
  const isOvertaken = !now.awaits_wording || !isDeepStrictEqual(now.answers, before.answers);
  return isFirstWording && isOvertaken ? { ...found, wording: undefined } : found;
}

export async function editCivic(deps: ChatDeps, store: Store, id: string, edit: CivicEdit): Promise<SentMessage> {
  const { message, conversation } = await locate(store, id);
  const before = partOf(message, "civic_result")?.civic;
  if (!before) throw new AppError("invalid_request", "This message is not a civic result.");

  const { live_lookups } = await readPreferences(store, deps.asking);
  const found = await lookUpEdit(deps.civic, before, edit, live_lookups);
  const events: RequestEvent[] = [];
  // It is applied to the result as it now stands, so that a slow edit does not undo a quick one made meanwhile.
  const revised = await store.messages.revise(conversation, id, (latest) => {
    const now = partOf(latest, "civic_result")?.civic ?? before;
    const { assumptions, kind } = partOf(latest, "assumed") ?? {};
    const { after, isRewritten } = applyEdit(now, edit, stillWanted(found, edit, before, now));
    if (isRewritten) events.push({ type: "civic_edited" });
    if (found.isMoved && assumptions?.length) events.push({ type: "corrected", kind, assumptions });
    if (edit.accepted) events.push({ type: "civic_accepted", trimmed: after.unticked.length > 0 });
    if (now.accepted && !after.accepted) events.push({ type: "civic_unaccepted" });
    // What was assumed, or offered to be remembered, no longer holds once the person has said otherwise.
    const isElsewhere = after.inferred_context.location_id !== now.inferred_context.location_id;
    const parts = withOnly(isElsewhere ? without(latest.parts, "remember") : latest.parts, civicPart(after));
    return changesRouting(edit) ? withOnly(parts, { type: "assumed", assumptions: [], kind }) : parts;
  });
  for (const event of events) deps.insights.record(store.owner, message.request_id ?? id, event);
  return toSent(revised);
}
