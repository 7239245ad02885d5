import type { ElicitResult } from "@modelcontextprotocol/client";
import { z } from "zod";
import type { Answer } from "@/lib/protocol/clarification";
import { LIMITS } from "@/lib/protocol/limits";
import type { ToolContext, ToolOutcome, ToolResult } from "../tool";
import type { ConnectionPool } from "./connection-pool";
import { explainFailure } from "./explain-failure";
import { fillForm, startFilling, type Filling } from "./fill-form";
import { formCard } from "./form-card";
import { LiveCall } from "./live-call";
import { readForm, type Form } from "./read-form";
import { readResult } from "./read-result";

interface Call {
  name: string;
  arguments: Record<string, unknown>;
  /** How many times the server has come back for more. */
  rounds: number;
}

/** On the 2026 protocol a server ends the request with its questions, and is sent it again with the answers. */
interface Retry {
  requestState?: string;
  inputResponses: Record<string, ElicitResult>;
  /** The forms that are left, the first of which is being filled in. A form with no key needs no response. */
  forms: { key?: string; form: Form }[];
}

/** Stored while a card is open. With no `retry`, the request is still open in this process. */
interface Paused {
  call: Call;
  filling: Filling;
  retry?: Retry;
}

const inputRequiredSchema = z.object({
  resultType: z.literal("input_required"),
  requestState: z.string().max(LIMITS.toolArgumentChars).optional(),
  inputRequests: z.record(z.string(), z.object({ params: z.unknown().optional() })).default({}),
});
/** A 2025 server's refusal to begin until the person has been to a page. */
const linksRequiredSchema = z.object({
  code: z.literal(-32042),
  data: z.object({ elicitations: z.array(z.unknown()).min(1) }),
});

const failed = (text: string): ToolResult => ({ type: "result", isError: true, text });

/** Calls to one server, each taken as far as its result or its next question. */
export function createServerCalls(server: string, pool: ConnectionPool) {
  const waiting = new Map<string, LiveCall>();
  const cannotAsk = failed(`${server} asked for something that a card cannot hold, so the call was cancelled.`);
  const endless = failed(`${server} kept asking for more, so the call was cancelled.`);

  function abandon(callId: string): void {
    waiting.get(callId)?.cancel();
    waiting.delete(callId);
  }

  function ask(state: Paused, { callId, locale }: ToolContext): ToolOutcome {
    waiting.get(callId)?.waitForPerson(() => abandon(callId));
    return { type: "ask", state, card: formCard(state.filling, { server, tool: state.call.name, callId, locale }) };
  }

  async function nextForm(call: Call, retry: Retry, context: ToolContext): Promise<ToolOutcome> {
    const { forms, requestState, inputResponses } = retry;
    if (forms[0]) return ask({ call, retry, filling: startFilling(forms[0].form) }, context);
    return send(call, context, { requestState, ...(Object.keys(inputResponses).length > 0 && { inputResponses }) });
  }

  function askThenRetry(
    call: Call,
    asked: [string | undefined, unknown][],
    context: ToolContext,
    requestState?: string,
  ) {
    const rounds = call.rounds + Math.max(1, asked.length);
    if (rounds > LIMITS.toolQuestions) return endless;
    const forms = asked.flatMap(([key, params]) => {
      const form = readForm(params);
      return form ? [{ key, form }] : [];
    });
    if (forms.length < asked.length) return cannotAsk;
    return nextForm({ ...call, rounds }, { requestState, inputResponses: {}, forms }, context);
  }

  async function follow(live: LiveCall, call: Call, context: ToolContext): Promise<ToolOutcome> {
    const event = await live.next(context.signal);
    context.signal.throwIfAborted();
    if (event.type === "question") {
      if (live.isOver) return follow(live, call, context);
      const form = readForm(event.params);
      if (!form || call.rounds >= LIMITS.toolQuestions) {
        live.cancel();
        return form ? endless : cannotAsk;
      }
      waiting.set(context.callId, live);
      return ask({ call: { ...call, rounds: call.rounds + 1 }, filling: startFilling(form) }, context);
    }
    if (event.type === "threw") {
      const links = linksRequiredSchema.safeParse(event.error).data?.data.elicitations;
      if (!links) return failed(`The call to ${server} failed. ${explainFailure(event.error)}`);
      return askThenRetry(
        call,
        links.map((params) => [undefined, params]),
        context,
      );
    }
    const more = inputRequiredSchema.safeParse(event.result).data;
    if (!more) return readResult(event.result);
    const asked = Object.entries(more.inputRequests).map(([key, { params }]): [string, unknown] => [key, params]);
    return askThenRetry(call, asked, context, more.requestState);
  }

  async function send(call: Call, context: ToolContext, answers = {}): Promise<ToolOutcome> {
    let lease;
    try {
      lease = await pool.lease();
    } catch (error) {
      return { ...failed(`${server} was not reached, so nothing ran. ${explainFailure(error)}`), neverStarted: true };
    }
    if (context.signal.aborted) lease.release(true);
    context.signal.throwIfAborted();
    return follow(new LiveCall(lease, { name: call.name, arguments: call.arguments, ...answers }), call, context);
  }

  async function resumeRetry(state: Paused, retry: Retry, answer: Answer | undefined, context: ToolContext) {
    const next = fillForm(state.filling, answer);
    if (!("action" in next)) return ask({ ...state, filling: next }, context);
    const [{ key } = {}, ...forms] = retry.forms;
    if (key === undefined && next.action !== "accept")
      return failed("The person declined to open the page, so nothing ran.");
    const inputResponses = key === undefined ? retry.inputResponses : { ...retry.inputResponses, [key]: next };
    return nextForm(state.call, { ...retry, forms, inputResponses }, context);
  }

  async function resumeLive(state: Paused, answer: Answer | undefined, context: ToolContext): Promise<ToolOutcome> {
    const live = waiting.get(context.callId);
    if (!live) {
      const why = `Askback was restarted, or the question was open for more than ${LIMITS.toolCardMinutes} minutes`;
      return failed(
        `${server} is no longer waiting for this answer: ${why}. The call was not finished, and was not run again.`,
      );
    }
    const next = fillForm(state.filling, answer);
    const isLate = live.isOver;
    if (!("action" in next) && !isLate) return ask({ ...state, filling: next }, context);
    waiting.delete(context.callId);
    live.answer("action" in next ? next : { action: "cancel" });
    const outcome = await follow(live, state.call, context);
    if (!isLate || outcome.type === "ask") return outcome;
    return { ...outcome, text: `${server} stopped waiting before the person had answered.\n\n${outcome.text}` };
  }

  return {
    abandon,
    start: (name: string, input: Call["arguments"], context: ToolContext) =>
      send({ name, arguments: input, rounds: 0 }, context),
    resume([answer]: Answer[], stored: unknown, context: ToolContext): Promise<ToolOutcome> {
      const state = stored as Paused;
      return state.retry ? resumeRetry(state, state.retry, answer, context) : resumeLive(state, answer, context);
    },
  };
}
