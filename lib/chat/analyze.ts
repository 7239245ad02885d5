import { MODEL_QUESTION } from "@/lib/clarification/ask-user-tool";
import { labelsOf } from "@/lib/clarification/question-text";
import type { Reply } from "@/lib/clarification/replies/reply";
import { AppError } from "@/lib/protocol/app-error";
import type { Analysis, AnalyzeRequest, ReplyReading, ReplyRequest } from "@/lib/protocol/clarify";
import type { Store } from "@/lib/store/store";
import type { ChatDeps } from "./chat-deps";
import { detectGap, rewordIfWanted, writeCardIfWanted } from "./detect-gap";
import { loadProfile } from "./profile";

/** The decision that an interactive chat would make for this person, with nothing stored. */
export async function analyze(deps: ChatDeps, store: Store, request: AnalyzeRequest): Promise<Analysis> {
  const history = (request.history ?? []).flatMap(({ role, content }) =>
    role === "user" || role === "assistant" ? [{ role, content } as const] : [],
  );
  const profile = await loadProfile(deps, store);
  const input = { message: request.message, history };
  const usesModel = profile.wantsQuestions && request.use_llm !== false;
  const found = await detectGap(deps, profile, input);
  const detection = usesModel ? await writeCardIfWanted(deps, profile, found, input) : found;
  const gap = detection.outcome === "answer" ? undefined : detection;
  const asks = gap?.outcome === "ask" && profile.wantsQuestions;
  const asked = asks ? gap.question : null;
  const mayReword = asked && usesModel && gap?.kind !== MODEL_QUESTION;
  const question = mayReword ? await rewordIfWanted(deps, profile, request.message, asked) : asked;
  const offer = detection.outcome === "answer" && profile.wantsQuestions ? detection.offer : undefined;
  return {
    is_ambiguous: asks,
    ambiguity_score: detection.score,
    reasons: detection.reasons,
    possible_interpretations: gap ? labelsOf(gap.question) : [],
    suggested_clarification: question?.question ?? null,
    outcome: asks ? "ask" : gap ? "assume" : "answer",
    kind: gap?.kind ?? null,
    question,
    offer: offer?.question ?? null,
  };
}

export async function readLoneReply({ replies }: ChatDeps, request: ReplyRequest): Promise<ReplyReading> {
  const options = (request.options ?? []).map((option, index) => ({ ...option, value: String(index) }));
  const type = request.type ?? (options.length > 0 ? "chips" : "yes_no");
  if (options.length === 0 && (type === "chips" || type === "single_choice")) {
    throw new AppError("invalid_request", `A ${type} question needs options.`);
  }
  const {
    reply: read,
    decidedBy,
    paused,
    urgent,
  } = await replies.read({
    question: { id: "question", question: request.question, type, options, preselected: null, required: false },
    text: request.reply,
    request: request.request,
    useLlm: request.use_llm ?? true,
  });
  const reply: Reply = urgent ? { intent: "NEW_TOPIC" } : read;
  return {
    intent: reply.intent,
    selected: reply.intent === "OPTION_SELECTED" ? reply.selected : [],
    decided_by: decidedBy,
    paused: paused === true && !urgent,
    condition: reply.intent === "YES" ? reply.condition : undefined,
    about: reply.intent === "META" ? reply.about : undefined,
  };
}
