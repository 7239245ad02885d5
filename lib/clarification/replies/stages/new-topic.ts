import { carriesMeaning, type Stage, type Turn } from "../turn";
import {
  COMMAND_OPENERS,
  COUNTER_OFFERS,
  LATE_REQUESTS,
  NEEDING_TO,
  OPEN_QUESTION_OPENERS,
  SUBJECTS,
  TASK_OPENERS,
  WISH_OPENERS,
} from "../words/grammar";
import { DATE_WORDS } from "../words/dates";
import { PROPOSALS } from "../words/meta";
import { SHORT_DESCRIPTION_CHARS } from "./related-option";

/** A question or a task with a subject of its own, which could not be a way to pick an option. */
export const newRequest: Stage = ({ request, foreign, isPersonal, chance }) => {
  // "What time?" asks about the plan.
  if (isPersonal && request.length <= 3) return undefined;
  const asks = OPEN_QUESTION_OPENERS.lead(request) > 0 && PROPOSALS.lead(request) === 0;
  // "Where there is a plot" describes something, and does not ask.
  const describes = /^(?:where|when) (?:there|he|she|they|it|the|a|an|you) /.test(request.join(" "));
  const opens = (asks && !describes) || TASK_OPENERS.lead(request) > 0;
  return opens && request.length > 1 && foreign.length > 0 && chance("NEW_TOPIC") > 0.5
    ? { intent: "NEW_TOPIC" }
    : undefined;
};

/** Any other request, once it is known to match no option. */
export const newTopic: Stage = (turn) =>
  turn.chance("NEW_TOPIC") > sureness(turn) ? { intent: "NEW_TOPIC" } : undefined;

/** How sure the classifier must be. A remark is more often an indirect answer than a request. */
function sureness(turn: Turn): number {
  const { request, form, takesText, foreign, isInQuestion, isInDescriptions } = turn;
  if (turn.isPersonal && request.length <= 3) return 1;
  if (takesText ? form === "other" || request.length < 3 : mayBeAChoice(turn)) return 1;
  // "How about tomorrow?" answers with another offer.
  if (turn.question.type === "yes_no" && COUNTER_OFFERS.occurIn(request) && foreign.length <= 2) return 1;
  if (form === "question") return foreign.length > 0 ? 0.3 : 0.5;

  const echoes = request.filter((word) => carriesMeaning(word) && isInQuestion(word));
  const staysOnTopic = echoes.length * 2 >= foreign.length;
  // To an offer, "please reserve it" may be a yes in other words.
  const points =
    turn.question.type === "yes_no" && foreign.length <= 2 && /\b(?:it|them|for me)$/.test(turn.core.join(" "));
  const namesAnother = echoes.length === 0 && request.some((word) => word === "a" || word === "an");
  if (points && (!namesAnother || turn.isPersonal)) return 1;
  if (turn.isPersonal) return form === "command" && foreign.length > 1 && !staysOnTopic ? 0.9 : 1;
  if (form === "command") return staysOnTopic ? 0.9 : 0.45;
  // A request may follow its reason: "my card is lost, please block it".
  if (!staysOnTopic && endsInRequest(turn)) return 0.6;
  if (staysOnTopic || foreign.some(isInDescriptions)) return 0.99;
  // "I need to send a parcel" is a task in all but form.
  if (isWishedTask(turn)) return 0.6;
  if (WISH_OPENERS.lead(request) > 0) return 0.92;
  // Among options that are described at length, a remark with no subject may describe one.
  const mayDescribe = turn.question.options.some(
    ({ description = "" }) => description.length > SHORT_DESCRIPTION_CHARS,
  );
  return SUBJECTS.has(request[0] ?? "") || mayDescribe ? 0.99 : 0.8;
}

const endsInRequest = ({ request, foreign }: Turn) => foreign.length > 2 && LATE_REQUESTS.occurIn(request.slice(2, -1));

function isWishedTask({ request, foreign }: Turn): boolean {
  const length = NEEDING_TO.lead(request);
  return length > 0 && foreign.length > 1 && COMMAND_OPENERS.lead(request.slice(length)) > 0;
}

/** A short wish, a request that holds a label, or a day among dates may be a choice that we failed to match. */
function mayBeAChoice({ request, form, foreign, labels, mentions }: Turn): boolean {
  if (labels.length === 0) return false;
  // "Show me my alarms" asks for something of their own, which would have matched a label if it were one.
  const asksForOwn =
    form !== "other" && foreign.includes(request[request.indexOf("my") + 1] ?? "") && request.includes("my");
  const isDated = (words: string[]) => words.some((word) => DATE_WORDS.has(word));
  return (
    (WISH_OPENERS.occurIn(request) && foreign.length <= 2 && !asksForOwn) ||
    (form !== "question" && mentions.some(({ by }) => by === "label") && foreign.length <= 4) ||
    (labels.every(isDated) && isDated(request))
  );
}
