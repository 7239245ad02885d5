import type { Stage } from "../turn";
import { OPEN_QUESTION_OPENERS, TASK_OPENERS } from "../words/grammar";
import { PROPOSALS } from "../words/meta";

/** A question or a task with a subject of its own, which could not be a way to pick an option. */
export const newRequest: Stage = ({ request, foreign, chance }) => {
  const opens =
    (OPEN_QUESTION_OPENERS.lead(request) > 0 && PROPOSALS.lead(request) === 0) || TASK_OPENERS.lead(request) > 0;
  // "Where there is a plot" and "who wrote it" describe something, and do not ask.
  const describes = /^(?:where|when) (?:there|he|she|they|it|the|a|an|you) /.test(request.join(" "));
  return opens && !describes && request.length > 2 && foreign.length > 0 && chance("NEW_TOPIC") > 0.4
    ? { intent: "NEW_TOPIC" }
    : undefined;
};

/** Any other request, once it is known to match no option. A remark is rarely one, and never on an open question. */
export const newTopic: Stage = ({ request, form, takesText, chance }) => {
  if (takesText && (form === "other" || request.length < 3)) return undefined;
  return chance("NEW_TOPIC") > (form === "other" ? 0.85 : 0.45) ? { intent: "NEW_TOPIC" } : undefined;
};
