import { randomUUID } from "node:crypto";
import type { Assessment, CivicRequest } from "@/lib/civic/civic";
import { advance, IDLE, type Asker, type Loop } from "@/lib/clarification/driver";
import type { Input } from "@/lib/clarification/hear-reply";
import { openCard } from "@/lib/clarification/open-card";
import { AppError } from "@/lib/protocol/app-error";
import {
  civicAnswersSchema,
  type CivicAnswers,
  type SubjectLineRequest,
  type SubjectLineResponse,
} from "@/lib/protocol/civic-draft";
import type { ClickedAnswers } from "@/lib/protocol/clarification";
import type { Assumption } from "@/lib/protocol/question";
import { lazy } from "@/lib/runtime/lazy";
import type { Interaction } from "@/lib/store/queries/civic-interactions";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "../chat-deps";
import { civicKind, civicProposal } from "../modes/civic-mode";
import { readPreferences } from "../preferences";

const invalid = (message: string) => new AppError("invalid_request", message);

async function requestFor(
  deps: ChatDeps,
  store: Store,
  interaction: Omit<Interaction, "questions">,
): Promise<CivicRequest> {
  const { complaint, user_location, address } = interaction;
  return {
    complaint,
    userLocation: user_location,
    address,
    liveLookups: (await readPreferences(store, deps.asking)).live_lookups,
  };
}

async function resultOf(
  { civic }: ChatDeps,
  id: string,
  request: CivicRequest,
  assumptions: Assumption[],
): Promise<SubjectLineResponse> {
  const resolution = await civic.resolve(request);
  const wording = await civic.write(request);
  return {
    interaction_id: id,
    needs_clarification: false,
    clarification_questions: [],
    assumptions,
    ...resolution,
    ...wording,
  };
}

/** The loop for one call. `assessed` is asked for only when the call begins or skips. */
function loopFor(
  deps: ChatDeps,
  id: string,
  request: CivicRequest,
  { mayAsk, assessed }: { mayAsk: boolean; assessed: () => Promise<Assessment> },
): Loop<SubjectLineResponse> {
  const asker: Asker<SubjectLineResponse> = {
    async begin({ text }) {
      const assessment = await assessed();
      if (assessment.questions.length === 0) return resultOf(deps, id, request, []);
      return mayAsk
        ? { type: "ask", proposal: civicProposal(text, request.userLocation, assessment) }
        : resultOf(deps, id, request, assessment.assumptions);
    },
    resume: async ({ skipped }) => resultOf(deps, id, request, skipped ? (await assessed()).assumptions : []),
  };
  return { asker, replies: deps.replies, cardId: id };
}

function checkedAnswers(clicked: ClickedAnswers): CivicAnswers {
  const parsed = civicAnswersSchema.strict().safeParse(clicked);
  if (parsed.success) return parsed.data;
  const fault = Object.entries(clicked).find(
    ([id, value]) => !Object.hasOwn(civicAnswersSchema.shape, id) || Array.isArray(value),
  );
  throw invalid(
    `answers cannot take "${fault?.[0].slice(0, 80)}" like that. Give one value for location, scope or target_type.`,
  );
}

async function begin(deps: ChatDeps, store: Store, body: SubjectLineRequest): Promise<SubjectLineResponse> {
  if (!body.raw_input?.trim())
    throw invalid("raw_input is missing or blank. Send the complaint, or an interaction_id to finish.");
  const id = randomUUID();
  const interaction = { complaint: body.raw_input, user_location: body.user_location, address: body.address };
  const request = await requestFor(deps, store, interaction);
  const assessed = lazy(() => deps.civic.assess(request));
  const loop = loopFor(deps, id, request, { assessed, mayAsk: deps.asking.enabled && body.interactive_mode !== false });
  const { effect } = await advance(loop, IDLE, { type: "typed", text: body.raw_input });

  const result = effect.type === "done" ? effect.result : undefined;
  const { questions, inferred_context } = await assessed();
  await store.civicInteractions.create(id, { ...interaction, questions }, result);
  const kind = questions.length > 0 ? civicKind(questions) : undefined;
  const outcome = !result ? "asked" : kind ? "assumed" : "answered";
  deps.insights.record(store.owner, id, { type: "request", mode: "civic", arm: null, kind, outcome });
  return (
    result ?? {
      interaction_id: id,
      needs_clarification: true,
      clarification_questions: questions,
      inferred_context,
      assumptions: [],
    }
  );
}

async function finish(
  deps: ChatDeps,
  store: Store,
  id: string,
  body: SubjectLineRequest,
): Promise<SubjectLineResponse> {
  const { interaction, result: earlier } = await store.civicInteractions.get(id);
  if (earlier) return earlier;
  if (!body.skip && !body.answers) throw invalid("To finish, send answers or skip: true.");

  const { complaint, user_location, questions } = interaction;
  const answers = body.skip ? undefined : checkedAnswers(body.answers ?? {});
  const request = await requestFor(deps, store, { ...interaction, address: body.address ?? interaction.address });
  const loop = loopFor(
    deps,
    id,
    { ...request, answers },
    { assessed: () => deps.civic.assess(request), mayAsk: false },
  );
  const card = openCard(id, civicProposal(complaint, user_location, { questions, assumptions: [] }));
  // A program may also answer what was not asked. The card never sees that, and it is checked when it is resolved.
  const asked = Object.entries(body.answers ?? {}).filter(([key]) => questions.some((question) => question.id === key));
  const input: Input = body.skip ? { type: "skip" } : { type: "click", answers: Object.fromEntries(asked) };
  const { effect, reply } = await advance(loop, { status: "open", card }, input);
  if (effect.type !== "done" || !reply) throw invalid("A question still needs an answer. Give one, or skip.");

  const { result, first } = await store.civicInteractions.finish(id, effect.result);
  if (first) {
    const { text: _, ...taken } = reply;
    deps.insights.record(store.owner, id, { type: "reply", mode: "civic", kind: card.kind, wayOut: false, ...taken });
  }
  return result;
}

/** Civic mode for a program: at most one card, then a result that never changes. */
export const subjectLine = (deps: ChatDeps, store: Store, body: SubjectLineRequest) =>
  body.interaction_id ? finish(deps, store, body.interaction_id, body) : begin(deps, store, body);
