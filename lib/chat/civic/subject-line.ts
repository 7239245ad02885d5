import { randomUUID } from "node:crypto";
import type { CivicRequest } from "@/lib/civic/civic";
import { clickedReply } from "@/lib/clarification/clicked-reply";
import { AppError } from "@/lib/protocol/app-error";
import {
  civicAnswersSchema,
  type CivicAnswers,
  type SubjectLineRequest,
  type SubjectLineResponse,
} from "@/lib/protocol/civic-draft";
import type { Answer, ClickedAnswers } from "@/lib/protocol/clarification";
import type { Assumption, Question } from "@/lib/protocol/question";
import type { Interaction } from "@/lib/store/queries/civic-interactions";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "../chat-deps";
import { civicKind } from "../modes/civic-mode";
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

/** An answer to a question that was asked must be one of its options. The others are checked when they are resolved. */
function checkedAnswers(questions: Question[], clicked: ClickedAnswers): CivicAnswers {
  const parsed = civicAnswersSchema.strict().safeParse(clicked);
  if (!parsed.success) {
    const fault = Object.entries(clicked).find(
      ([id, value]) => !Object.hasOwn(civicAnswersSchema.shape, id) || Array.isArray(value),
    );
    throw invalid(
      `answers cannot take "${fault?.[0].slice(0, 80)}" like that. Give one value for location, scope or target_type.`,
    );
  }
  const asked = Object.entries(clicked).filter(([id]) => questions.some((question) => question.id === id));
  if (asked.length > 0 || questions.some((question) => question.required))
    clickedReply(questions, Object.fromEntries(asked));
  return parsed.data;
}

async function begin(deps: ChatDeps, store: Store, body: SubjectLineRequest): Promise<SubjectLineResponse> {
  if (!body.raw_input?.trim())
    throw invalid("raw_input is missing or blank. Send the complaint, or an interaction_id to finish.");
  const id = randomUUID();
  const interaction = { complaint: body.raw_input, user_location: body.user_location, address: body.address };
  const request = await requestFor(deps, store, interaction);
  const { questions, assumptions, inferred_context } = await deps.civic.assess(request);
  const unsure = questions.length > 0;
  const asks = unsure && deps.asking.enabled && body.interactive_mode !== false;

  const result = asks ? undefined : await resultOf(deps, id, request, unsure ? assumptions : []);
  await store.civicInteractions.create(id, { ...interaction, questions }, result);
  const kind = unsure ? civicKind(questions) : undefined;
  deps.insights.record(store.owner, id, {
    type: "request",
    mode: "civic",
    arm: null,
    kind,
    outcome: asks ? "asked" : unsure ? "assumed" : "answered",
  });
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

  const { questions } = interaction;
  const answers = body.skip ? undefined : checkedAnswers(questions, body.answers ?? {});
  const request = await requestFor(deps, store, { ...interaction, address: body.address ?? interaction.address });
  const assumptions = answers ? [] : (await deps.civic.assess(request)).assumptions;
  const { result, first } = await store.civicInteractions.finish(
    id,
    await resultOf(deps, id, { ...request, answers }, assumptions),
  );

  if (first) {
    const given = questions.flatMap((question): Answer[] => {
      const values = [body.answers?.[question.id] ?? question.preselected ?? []].flat();
      return answers && values.length > 0 ? [{ question, values, text: values.join() }] : [];
    });
    const closed = answers
      ? ({ intent: "OPTION_SELECTED", outcome: "answered" } as const)
      : ({ intent: "SKIP", outcome: "skipped" } as const);
    deps.insights.record(store.owner, id, {
      type: "reply",
      mode: "civic",
      kind: civicKind(questions),
      decidedBy: "click",
      wayOut: false,
      answers: given,
      ...closed,
    });
  }
  return result;
}

/** Civic mode for a program: at most one card, then a result that never changes. */
export const subjectLine = (deps: ChatDeps, store: Store, body: SubjectLineRequest) =>
  body.interaction_id ? finish(deps, store, body.interaction_id, body) : begin(deps, store, body);
