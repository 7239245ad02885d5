import type { Civic, Resolution, Wording, WordingRequest } from "@/lib/civic/civic";
import type { CivicAnswers, CivicDraft, CivicEdit } from "@/lib/protocol/civic-draft";
import { changedAnswers } from "./changed-answers";
import { inChosenTown } from "./in-chosen-town";

const MAX_SHOWN_LINES = 20;

/** What an edit needs from the resolver and the writer. */
export interface Found {
  routing?: Resolution & { answers: CivicAnswers; address: string | undefined };
  /** The place, the level or the target is now another. An address only narrows the offices down to a district. */
  isMoved: boolean;
  wording?: Wording & Partial<Pick<CivicDraft, "shown_lines" | "awaits_wording">>;
}

export const changesRouting = ({ location, scope, target_type, address }: CivicEdit) =>
  [location, scope, target_type, address].some((value) => value !== undefined);

const aimOf = ({ inferred_context: context }: Resolution) =>
  [context.location_id, context.detected_location, context.detected_scope, context.detected_target_type].join();

/** The slow half of an edit, which changes nothing. */
export async function lookUpEdit(
  civic: Civic,
  before: CivicDraft,
  edit: CivicEdit,
  liveLookups: boolean,
): Promise<Found> {
  const reroutes = changesRouting(edit) || edit.refresh === true;
  const rewords = edit.reword === true && before.awaits_wording === true;
  if (!reroutes && !rewords && !edit.another) return { isMoved: false };

  const answers = await changedAnswers(civic, before, edit);
  // An address lies in the place that it was given for.
  const staysPut = edit.location === undefined || edit.location === before.inferred_context.location_id;
  const address = (edit.address ?? (staysPut ? before.address : undefined))?.trim() || undefined;
  const { complaint, user_location: userLocation, replies } = before;
  const asked: WordingRequest = { complaint, userLocation, replies, answers, address, liveLookups };

  const resolution = reroutes ? await civic.resolve(asked) : undefined;
  const { request, notices } = await inChosenTown(civic, asked, (resolution ?? before).inferred_context);
  const routing = resolution && { ...resolution, notices: [...resolution.notices, ...notices], answers, address };
  const isMoved = resolution !== undefined && changesRouting(edit) && aimOf(resolution) !== aimOf(before);
  const isElsewhere = isMoved && resolution.inferred_context.location_id !== before.inferred_context.location_id;

  async function word(): Promise<Found["wording"]> {
    if (edit.another) {
      const shown_lines = [...before.shown_lines, before.subject_line].slice(-MAX_SHOWN_LINES);
      return { ...(await civic.write({ ...request, avoid: shown_lines })), shown_lines, awaits_wording: false };
    }
    if (isElsewhere) return { ...(await civic.draft(request)), awaits_wording: true };
    return rewords ? { ...(await civic.write(request)), awaits_wording: false } : undefined;
  }
  return { routing, isMoved, wording: await word() };
}
