import type { Assessment } from "@/lib/civic/civic";
import { assume } from "@/lib/clarification/assume";
import type { Ask, ClosedCard, NewRequest } from "@/lib/clarification/driver";
import type { Proposal } from "@/lib/clarification/open-card";
import { labelsOf } from "@/lib/clarification/question-text";
import type { UserLocation } from "@/lib/protocol/civic";
import { civicAnswersSchema, type CivicDraft } from "@/lib/protocol/civic-draft";
import type { Answer } from "@/lib/protocol/clarification";
import type { Question } from "@/lib/protocol/question";
import { partOf } from "@/lib/protocol/read-parts";
import { arrange } from "@/lib/protocol/write-parts";
import type { StoredMessage } from "@/lib/store/rows";
import { changedAnswers } from "../civic/changed-answers";
import type { Profile } from "../profile";
import type { Move } from "../move";
import type { TurnContext } from "../turn-context";
import { mayAsk } from "./may-ask";
import { factToRemember } from "./remember";

const CARD = { heading: "Quick question to get this right", intro: "This helps find the right people to send it to." };
/** Civic questions have no score for learning to shift, so a kind is dropped once the person has skipped it enough. */
const SILENCED_AT_SHIFT = 0.5;
const MAX_OWN_WORDS_CHARS = 80;
const WHERE: Question = {
  id: "location",
  question: "Where is this happening?",
  type: "location_picker",
  options: [],
  preselected: null,
  required: true,
};

export const civicKind = (questions: Question[]) => `civic_${questions[0]?.id}`;

const civicAnswers = (answers: Answer[]) =>
  civicAnswersSchema.parse(
    Object.fromEntries(answers.map(({ question, values, text, span }) => [question.id, values[0] ?? span ?? text])),
  );

/** The request's own location, or else the place that the person asked to have remembered. */
async function knownLocation({ deps, options }: TurnContext, { facts }: Profile): Promise<UserLocation | undefined> {
  if (options.user_location || !facts.place) return options.user_location;
  const place = await deps.civic.findPlace(facts.place);
  return place ? { id: place.id, name: place.name, country_code: place.country_code } : undefined;
}

export function civicProposal(
  complaint: string,
  user_location: UserLocation | undefined,
  { questions, assumptions }: Pick<Assessment, "questions" | "assumptions">,
): Proposal {
  const asked = { original_query: complaint, user_location, questions, fallback: assumptions };
  return { mode: "civic", kind: civicKind(questions), ...CARD, ...asked };
}

const ask = (...about: Parameters<typeof civicProposal>): Ask => ({ type: "ask", proposal: civicProposal(...about) });

/** Preselects the person's favourite options. `assumed` is set when they settle every question. */
function withFavourites(asked: Question[], { habits }: Profile): { questions: Question[]; assumed?: Answer[] } {
  const found = asked.map((question) => ({ question, ...habits.favourite(question) }));
  const assumed = found.flatMap(({ question, option, assume: isSettled }) =>
    option && isSettled ? [{ question, values: [option.value], text: option.label }] : [],
  );
  return {
    questions: found.map(({ question, option }) => ({
      ...question,
      preselected: option?.value ?? question.preselected,
    })),
    assumed: assumed.length === asked.length ? assumed : undefined,
  };
}

async function beginComplaint(turn: TurnContext, { text: message, restates }: NewRequest): Promise<Ask | Move> {
  const earlier = message.length <= MAX_OWN_WORDS_CHARS ? restates : undefined;
  const complaint = earlier ? `${earlier}\n${message}` : message;
  const profile = await turn.profile();
  const user_location = await knownLocation(turn, profile);
  const assessment = await turn.deps.civic.assess({
    complaint,
    userLocation: user_location,
    liveLookups: profile.preferences.live_lookups,
  });

  const task = { mode: "civic" as const, complaint, answers: {}, user_location };
  if (assessment.questions.length === 0) return { type: "answer", task, parts: [] };

  const kind = civicKind(assessment.questions);
  const { questions, assumed } = withFavourites(assessment.questions, profile);
  if (assumed) {
    const assumptions = assumed.map(({ question, text }) => assume(text, labelsOf(question)));
    return {
      type: "answer",
      task: { ...task, answers: civicAnswers(assumed) },
      parts: [{ type: "assumed", assumptions, kind }],
    };
  }

  const allowed = earlier || profile.thresholdShift(kind) >= SILENCED_AT_SHIFT ? "no" : await mayAsk(turn);
  if (allowed === "yes") return ask(complaint, user_location, { ...assessment, questions });
  turn.deps.logger.info(
    { conversation_id: turn.conversation.id, kind },
    "Ambiguous complaint answered with a best guess",
  );
  const parts = arrange({ type: "assumed", assumptions: assessment.assumptions, kind });
  return { type: "answer", task, parts, withheld: allowed === "withheld" ? kind : undefined };
}

/** The same complaint, in another place. A name that several towns share is asked about. */
async function correctPlace(
  turn: TurnContext,
  corrects: StoredMessage,
  result: CivicDraft,
  location: string,
): Promise<Ask | Move> {
  const { civic } = turn.deps;
  const { complaint, user_location } = result;
  const answers = await changedAnswers(civic, result, { location });
  const liveLookups = (await turn.profile()).preferences.live_lookups;
  const again = await civic.assess({ complaint, userLocation: user_location, answers, liveLookups });
  if (again.questions.length > 0 && (await mayAsk(turn)) === "yes") return ask(complaint, user_location, again);
  return { type: "answer", task: { mode: "civic", complaint, answers, user_location }, parts: [], corrects };
}

/** A correction reads as an answer to "Where?". Without this check, a mild new complaint could move the old one. */
async function changesSubject({ deps }: TurnContext, text: string, { complaint }: CivicDraft): Promise<boolean> {
  const asked = { questions: [WHERE], request: complaint, wayOutOffered: false, useLlm: false };
  return (await deps.replies.readCard({ ...asked, text })).reply.intent === "NEW_TOPIC";
}

/** Nothing if the message is about the result before it, such as "translate it", since that is for the model. */
export async function beginCivic(turn: TurnContext, request: NewRequest): Promise<Ask | Move | undefined> {
  const last = (await turn.history()).findLast(({ mode }) => mode === "civic");
  const result = partOf(last, "civic_result")?.civic;
  if (!last || !result) return beginComplaint(turn, request);
  const followUp = await turn.deps.civic.readFollowUp(request.text);
  if (followUp.kind === "other") return undefined;
  return followUp.kind === "place" && !(await changesSubject(turn, request.text, result))
    ? correctPlace(turn, last, result, followUp.place)
    : beginComplaint(turn, request);
}

const isTypedPlace = ({ question, values }: Answer) => question.id === "location" && values.length === 0;

/** "Maine", in reply to "Which Portland?", names one of the options and not the state. */
async function narrowed({ deps }: TurnContext, answer: Answer): Promise<Answer> {
  const { options } = answer.question;
  const [name, other] = options.map(({ label }) => label.split(",")[0]);
  if (!isTypedPlace(answer) || !name || name !== other) return answer;
  const place = await deps.civic.findPlace(`${name}, ${(answer.span ?? answer.text).slice(0, MAX_OWN_WORDS_CHARS)}`);
  const option = options.find(({ value }) => value === place?.id);
  return option ? { ...answer, values: [option.value], text: option.label } : answer;
}

export async function resumeCivic(turn: TurnContext, closed: ClosedCard): Promise<Ask | Move> {
  const { card, skipped, hasRoundsLeft } = closed;
  const { original_query: complaint, user_location } = card;
  const given = await Promise.all(closed.answers.map((answer) => narrowed(turn, answer)));
  const answers = civicAnswers(given);

  if (given.some(isTypedPlace) && hasRoundsLeft) {
    const liveLookups = (await turn.profile()).preferences.live_lookups;
    const again = await turn.deps.civic.assess({ complaint, userLocation: user_location, answers, liveLookups });
    if (again.questions.length > 0) return ask(complaint, user_location, again);
  }
  return {
    type: "answer",
    task: { mode: "civic", complaint, answers, user_location },
    parts: arrange(skipped ? { type: "assumed", assumptions: card.fallback, kind: card.kind } : factToRemember(given)),
  };
}
