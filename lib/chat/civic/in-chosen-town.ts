import type { Civic, WordingRequest } from "@/lib/civic/civic";
import type { InferredContext, Place } from "@/lib/protocol/civic";

/** A name as whole words, with what may be its state after it. */
function namePattern(name: string): RegExp {
  const anyCase = [...name].map((sign) =>
    /\p{L}/u.test(sign) ? `[${sign.toLowerCase()}${sign.toUpperCase()}]` : `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );
  return new RegExp(`(?<!\\p{L})${anyCase.join("")}(?!\\p{L})(,? \\p{Lu}\\p{L}+)?`, "gu");
}

const isNamed = (text: string, { name }: Place) => namePattern(name).test(text);

async function townOf(civic: Civic, { location_id }: InferredContext): Promise<Place | undefined> {
  const place = location_id ? await civic.findPlace(location_id) : null;
  return place?.level === "city" ? place : undefined;
}

async function renamed(civic: Civic, text: string, from: Place, to: Place): Promise<string> {
  const [, after] = namePattern(from.name).exec(text) ?? [];
  const region = after && (await civic.findPlace(after.replace(/^,? /, "")));
  const state = region && region.level === "state" ? after : undefined;
  return text.replace(namePattern(from.name), (_, next = "") => to.name + (next === state ? "" : String(next)));
}

/**
 * What to word a result from, once the person has chosen another town than the one that they wrote. "The potholes in
 * Chicago" then become Evanston's. A town that is named outside the problem may be where they work or grew up, so it
 * is left alone, and `notices` asks them to check.
 */
export async function inChosenTown(
  civic: Civic,
  request: WordingRequest,
  chosen: InferredContext,
): Promise<{ request: WordingRequest; notices: string[] }> {
  const asWritten = { request, notices: [] };
  if (!request.answers?.location || chosen.detected_scope !== "local") return asWritten;
  const { complaint } = request;
  const unanswered = { ...request, answers: undefined };
  const { inferred_context } = await civic.assess(unanswered);
  const [from, to] = await Promise.all([townOf(civic, inferred_context), townOf(civic, chosen)]);
  if (!from || !to || !isNamed(complaint, from) || isNamed(complaint, to)) return asWritten;

  const { core_issue: problem } = await civic.draft(unanswered);
  return isNamed(problem, from)
    ? { request: { ...request, complaint: await renamed(civic, complaint, from, to) }, notices: [] }
    : { request, notices: [`Your own words name ${from.name}. Check the letter before you send it to ${to.name}.`] };
}
