import { AppError } from "@/lib/protocol/app-error";
import type { CivicDraft, CivicEdit } from "@/lib/protocol/civic-draft";
import type { Found } from "./look-up-edit";
import { stillUnticked } from "./still-unticked";

type Field = NonNullable<CivicDraft["edited"]>[number];

/** A result stored by an earlier version does not say whether its line is the person's own, so it may be. */
const editedIn = ({ edited }: CivicDraft): Field[] => edited ?? ["subject_line"];

function withRouting(draft: CivicDraft, { routing, isMoved }: Found): CivicDraft {
  return routing ? { ...draft, ...routing, unticked: stillUnticked(draft, routing.offices, !isMoved) } : draft;
}

/** What the person wrote by hand stays, unless they ask for another line. */
function withWording(draft: CivicDraft, { wording }: Found, { another }: CivicEdit): CivicDraft {
  if (!wording) return draft;
  const edited = editedIn(draft).filter((field) => !another || field !== "subject_line");
  return { ...draft, ...wording, ...Object.fromEntries(edited.map((field) => [field, draft[field]])), edited };
}

function withText(draft: CivicDraft, field: Field, text: string | undefined): CivicDraft {
  if (text === undefined || text === (draft[field] ?? draft.complaint)) return draft;
  return { ...draft, [field]: text, edited: [...new Set([...editedIn(draft), field])] };
}

function withUnticked(draft: CivicDraft, unticked: string[] | undefined): CivicDraft {
  const unknown = unticked?.find((id) => !draft.offices.some((office) => office.id === id));
  if (unknown) throw new AppError("invalid_request", `"${unknown}" is not one of this result's offices.`);
  const isSame = !unticked || String(unticked.toSorted()) === String(draft.unticked.toSorted());
  return isSame ? draft : { ...draft, unticked };
}

/** The quick half of an edit. `isRewritten` says that the person changed the words or the aim of the result. */
export function applyEdit(
  draft: CivicDraft,
  edit: CivicEdit,
  found: Found,
): { after: CivicDraft; isRewritten: boolean } {
  const looked = withWording(withRouting(draft, found), found, edit);
  const lined = withText(looked, "subject_line", edit.subject_line?.replace(/\s+/g, " ").trim());
  const written = withText(lined, "letter", edit.letter?.trim());
  const ticked = withUnticked(written, edit.unticked);

  const isRewritten = found.isMoved || edit.another === true || written !== looked;
  const accepted = edit.accepted ?? (draft.accepted && !isRewritten && ticked === written);
  // The person accepted the words that they saw, so the model's wording must not replace them later.
  return { after: { ...ticked, accepted, ...(accepted && { awaits_wording: false }) }, isRewritten };
}
