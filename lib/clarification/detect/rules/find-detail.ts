import { assume, withoutKnowing } from "../assumptions";
import type { Detail } from "../domains/domain-rule";
import { WE_AS_PLACE } from "../domains/place";
import type { Finding } from "../finding";
import { makeOption, makeQuestion } from "../make-question";
import type { Request } from "../read-request";
import { hasRole } from "../text/read-passage";

function isGiven(detail: Detail, request: Request): boolean {
  const says = (text: string) => detail.givenBy?.some((pattern) => pattern.test(text)) ?? false;
  const isPlace = detail.kind === "missing_place";
  const leavesOwnPlaceOpen = isPlace && WE_AS_PLACE.test(request.text) && !isSetInPlace(request);
  if (!leavesOwnPlaceOpen && (says(request.text) || (isPlace && namesPlace(request)))) return true;
  if (detail.givenByName && hasRole(request, "name", "place")) return true;
  if (!isPlace && request.hasAttachment) return true;

  const { hasTopic, hasPlace, text, turns } = request.conversation();
  if (isPlace) return hasPlace || turns.some((turn) => turn.role === "user" && namesPlace(turn));
  if (detail.givenByName && turns.some((turn) => hasRole(turn, "name"))) return true;
  return (detail.givenByTopic === true && hasTopic) || says(text) || (!detail.fact && says(request.standing().text));
}

const isSetInPlace = ({ words }: Request) =>
  words.some(
    ({ role }, at) =>
      (role === "place" || role === "name") &&
      /(?:^| )(?:in|as|near)(?: the)?$/.test(
        words
          .slice(Math.max(0, at - 2), at)
          .map(({ text }) => text)
          .join(" "),
      ),
  );

/** A name after "in" is taken for a town that the list lacks. */
function namesPlace({ words }: Pick<Request, "words">): boolean {
  return words.some(
    ({ role }, at) => role === "place" || (role === "name" && /^(?:in|near)$/.test(words[at - 1]?.text ?? "")),
  );
}

/** Nothing if the message or the conversation gives the detail, and a `known` finding if a note or a fact does. */
export function findDetail(detail: Detail, score: number, request: Request): Finding | undefined {
  if (isGiven(detail, request)) return undefined;
  const { id, why, plain, fact, costly, missing, kind = "missing_detail" } = detail;
  // "Convert 50 to euros" is not from euros.
  const isNamed = (label: string) =>
    fact === "currency" && request.text.includes(label.toLowerCase().replace(/^.* |s$/g, ""));
  const options = (detail.options ?? [])
    .filter(([label]) => !isNamed(label))
    .map(([label, text]) => makeOption(label, text));
  const remembered = fact && request.standing().facts[fact];
  const known = remembered && !isNamed(remembered) ? remembered : undefined;
  const reading = known ?? detail.guess;
  const guess = reading ? assume(reading, options) : undefined;
  const question = makeQuestion({
    id,
    question: detail.question,
    why,
    plain,
    options,
    preselected: options.find(({ label }) => label === reading)?.value ?? null,
    ...(fact && { fact }),
    ...(fact === "place" && { type: "location_picker" }),
  });
  const reason = `The request does not say ${missing}${known ? ", but a note or a remembered fact does" : ""}.`;
  const fallback = guess?.assumption ?? withoutKnowing(missing);
  return { kind, score, reason, question, fallback, guess, costly, known: known !== undefined };
}
