import type { Detail } from "../domains/domain-rule";
import { HUMANKIND, OUTSIDERS, WE_AS_PLACE } from "../domains/place";
import type { Request } from "../read-request";
import { hasRole, textOf, type Passage } from "../text/read-passage";

const says = (patterns: RegExp[] | undefined, text: string) => patterns?.some((pattern) => pattern.test(text)) ?? false;

/** "In WW2" and "in the Korean War" say when, not where. */
const EVENT = /^ww|^\S+ (?:\S+ )?(?:war|revolution|crisis|contest|cup|games|olympics|final)\b/;

const namesSetting = ({ words }: Passage) =>
  words.some(({ role }, at) => role === "place" && !OUTSIDERS.test(textOf(words.slice(at, at + 4))));

/** A name after "in" counts, since the list lacks small towns. */
const isSetInPlace = ({ words }: Passage) =>
  words.some(
    ({ role }, at) =>
      (role === "place" || role === "name") &&
      !EVENT.test(textOf(words.slice(at, at + 3))) &&
      /\b(?:in|as|near)(?: the)?$/.test(textOf(words.slice(Math.max(0, at - 2), at))),
  );

function isPlaceGiven(detail: Detail, request: Request): boolean {
  const isNamed =
    namesSetting(request) || says(detail.givenBy, request.text) || (detail.givenByName && hasRole(request, "name"));
  if (isSetInPlace(request) || (isNamed && !WE_AS_PLACE.test(request.text))) return true;
  if (/\bwe\b/.test(request.text) && HUMANKIND.test(request.text)) return true;
  const { hasPlace, hasTopic, turns } = request.conversation();
  if (detail.givenByTopic && (hasTopic || request.hasAttachment)) return true;
  return hasPlace || turns.some((turn) => turn.role === "user" && isSetInPlace(turn));
}

function isGivenNearby(detail: Detail, request: Request): boolean {
  if (detail.kind === "missing_place") return isPlaceGiven(detail, request);
  if (request.hasAttachment || says(detail.givenBy, request.text)) return true;
  if (detail.givenByName && hasRole(request, "name", "place")) return true;

  const { hasTopic, text, turns } = request.conversation();
  if (detail.givenByTopic && hasTopic) return true;
  if (detail.givenByName && turns.some((turn) => hasRole(turn, "name"))) return true;
  // A lasting fact in a note is not passed over in silence: it becomes a stated assumption.
  return (
    says(detail.givenBy, text) ||
    says(detail.givenEarlierBy, text) ||
    (!detail.fact && says(detail.givenBy, request.standing().text))
  );
}

/** Whether the message, an attachment, the conversation or a note already supplies the detail. */
export function isGiven(detail: Detail, request: Request): boolean {
  return (
    isGivenNearby(detail, request) ||
    (detail.fact !== undefined && request.conversation().facts()[detail.fact] !== undefined)
  );
}
