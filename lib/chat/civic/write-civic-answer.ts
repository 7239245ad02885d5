import type { Civic, CivicRequest, Resolution } from "@/lib/civic/civic";
import { isAppError } from "@/lib/protocol/app-error";
import type { CivicDraft } from "@/lib/protocol/civic-draft";
import type { Task } from "@/lib/protocol/task";
import { without } from "@/lib/protocol/write-parts";
import type { AnswerJob } from "../answers/answer-job";
import type { Draft } from "../answers/draft";
import { civicPart } from "./civic-part";
import { inChosenTown } from "./in-chosen-town";
import { typedReplies } from "./typed-replies";

/** The rounds are used up, so a typed place that is still unknown is left out. The person can add it on the result. */
async function resolveAnyway(civic: Civic, request: CivicRequest): Promise<[CivicRequest, Resolution]> {
  try {
    return [request, await civic.resolve(request)];
  } catch (error) {
    if (!request.answers?.location || !isAppError(error) || error.code !== "invalid_request") throw error;
    const without = { ...request, answers: { ...request.answers, location: undefined } };
    const resolution = await civic.resolve(without);
    return [
      without,
      { ...resolution, notices: ["I couldn't find that place, so this leaves it out.", ...resolution.notices] },
    ];
  }
}

export async function writeCivicAnswer(
  { turn, requestId, asked }: AnswerJob,
  task: Task & { mode: "civic" },
  draft: Draft,
): Promise<void> {
  const { civic, insights } = turn.deps;
  const { complaint, user_location } = task;
  const [request, resolution] = await resolveAnyway(civic, {
    complaint,
    answers: task.answers,
    userLocation: user_location,
    liveLookups: (await turn.profile()).preferences.live_lookups,
    signal: draft.signal,
  });
  const replies = typedReplies([...(await turn.history()), ...asked], requestId, complaint);
  const source = await inChosenTown(civic, { ...request, replies }, resolution.inferred_context);
  const awaits_wording = turn.options.defer_wording === true;
  const wording = await (awaits_wording ? civic.draft(source.request) : civic.write(source.request));
  const answers = request.answers ?? {};
  const result: CivicDraft = {
    ...resolution,
    ...wording,
    notices: [...resolution.notices, ...source.notices],
    complaint,
    user_location,
    answers,
    shown_lines: [],
    unticked: [],
    accepted: false,
    replies,
    edited: [],
    awaits_wording,
  };
  if (answers.location !== task.answers.location) draft.revise((parts) => without(parts, "remember"));
  draft.add(civicPart(result));
  insights.record(turn.store.owner, requestId, { type: "civic_result" });
}
