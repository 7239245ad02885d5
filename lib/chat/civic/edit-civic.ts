import type { RequestEvent } from "@/lib/insights/insights-port";
import { AppError } from "@/lib/protocol/app-error";
import type { CivicDraft, CivicEdit } from "@/lib/protocol/civic-draft";
import type { Message } from "@/lib/protocol/message";
import { toMessage } from "@/lib/store/rows";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "../chat-deps";
import { readPreferences } from "../preferences";
import { locate } from "../turn/locate";
import { civicText } from "./civic-text";

const MAX_SHOWN_LINES = 20;

const movesOffices = (edit: CivicEdit) =>
  [edit.location, edit.scope, edit.target_type, edit.address].some((value) => value !== undefined);

/** Only the fields that `edit` changes, so that a slow edit does not undo a quick one made meanwhile. */
async function changesFor(
  deps: ChatDeps,
  store: Store,
  before: CivicDraft,
  edit: CivicEdit,
): Promise<Partial<CivicDraft>> {
  const { location, scope, target_type } = { ...before.answers, ...edit };
  const answers = { location, scope, target_type };
  const address = (edit.address ?? before.address)?.trim() || undefined;
  const { live_lookups } = await readPreferences(store, deps.asking);
  const request = {
    complaint: before.complaint,
    userLocation: before.user_location,
    answers,
    address,
    liveLookups: live_lookups,
  };

  const changes: Partial<CivicDraft> = { accepted: edit.accepted ?? false };
  if (movesOffices(edit)) Object.assign(changes, await deps.civic.resolve(request), { answers, address, unticked: [] });
  if (edit.another) {
    const shown_lines = [...before.shown_lines, before.subject_line].slice(-MAX_SHOWN_LINES);
    Object.assign(changes, await deps.civic.write({ ...request, avoid: shown_lines }), { shown_lines });
  }
  if (edit.subject_line) changes.subject_line = edit.subject_line.replace(/\s+/g, " ").trim();
  if (edit.unticked) {
    const unknown = edit.unticked.find((id) => !(changes.offices ?? before.offices).some((office) => office.id === id));
    if (unknown) throw new AppError("invalid_request", `"${unknown}" is not one of this result's offices.`);
    changes.unticked = edit.unticked;
  }
  return changes;
}

export async function editCivic(deps: ChatDeps, store: Store, id: string, edit: CivicEdit): Promise<Message> {
  const { message, conversation } = await locate(store, id);
  const { civic: before, request_id: requestId = id } = message.metadata;
  if (!before) throw new AppError("invalid_request", "This message is not a civic result.");

  const changes = await changesFor(deps, store, before, edit);
  const revised = await store.messages.revise(conversation, id, ({ metadata }) => {
    const civic = { ...(metadata.civic ?? before), ...changes };
    // What was assumed no longer holds once the person has said otherwise.
    return {
      content: civicText(civic),
      metadata: { ...metadata, civic, ...(movesOffices(edit) && { assumptions: [] }) },
    };
  });

  // An address only narrows the same offices down to a district, so it corrects nothing.
  const moved = movesOffices({ ...edit, address: undefined });
  const { assumptions, assumed_kind: kind } = message.metadata;
  const record = (event: RequestEvent) => deps.insights.record(store.owner, requestId, event);
  if (moved || edit.unticked?.length) record({ type: "civic_edited" });
  if (moved && assumptions?.length) record({ type: "corrected", kind, assumptions });
  if (edit.accepted !== undefined) record({ type: edit.accepted ? "civic_accepted" : "civic_unaccepted" });
  return toMessage(revised);
}
