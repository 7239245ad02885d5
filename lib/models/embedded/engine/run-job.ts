import { LlamaGrammarEvaluationState, type LlamaContextSequence, type LlamaModel, type Token } from "node-llama-cpp";
import type { ToolSpec } from "../../chat-model";
import { wholeJson } from "../../whole-json";
import { buildPrompt } from "./build-prompt";
import { CALL_TAGS, CallSplitter } from "./call-splitter";
import { grammarSchema } from "./grammar-schema";
import type { Engine } from "./load-engine";
import type { Job, JobEvent, JobReport } from "./messages";
import { StopFilter } from "./stop-filter";

/** Reading cannot be interrupted, so the size of a piece is how long Stop takes. */
const PIECE_TOKENS = { processor: 32, gpu: 512 };
const PENALTY_WINDOW = 64;
const MAX_CHARACTER_BYTES = 4;

/** A token may be only part of a character, so its text waits for the rest. */
function tokenDecoder(model: LlamaModel) {
  let before: Token[] = [];
  const pending: Token[] = [];
  return (token: Token): string => {
    pending.push(token);
    const text = model.detokenize(pending, false, before);
    if (text.endsWith("\ufffd") && pending.length < 2 * MAX_CHARACTER_BYTES) return "";
    before = pending.splice(0);
    return text;
  };
}

/** Holds the model to a call of one of the tools. A schema's references start from its root, so `$defs` move there. */
const callSchema = (tools: ToolSpec[]) => ({
  $defs: Object.fromEntries(tools.flatMap(({ parameters }) => Object.entries(parameters.$defs ?? {}))),
  oneOf: tools.map(({ name, parameters }) => ({
    type: "object",
    properties: { name: { const: name }, arguments: { type: "object", ...parameters } },
  })),
});

async function samplingOptions({ llama, model }: Engine, job: Job, output: Token[]) {
  const schema = job.jsonSchema && (grammarSchema(job.jsonSchema) as { type: "object" });
  const grammar = schema && (await llama.createGrammarForJsonSchema(schema));
  return {
    temperature: job.temperature ?? (grammar ? 0 : job.think ? 0.6 : 0.3),
    topP: job.topP ?? 0.9,
    seed: job.seed ?? Math.floor(Math.random() * 2 ** 31),
    grammarEvaluationState: grammar && new LlamaGrammarEvaluationState({ model, grammar }),
    // Small models fall into loops without a penalty, but JSON has to repeat its punctuation.
    repeatPenalty: {
      punishTokens: () => output.slice(-PENALTY_WINDOW),
      maxPunishTokens: PENALTY_WINDOW,
      penalty: grammar ? 1 : 1.05,
      frequencyPenalty: job.frequencyPenalty,
      presencePenalty: job.presencePenalty,
    },
  };
}

/** Keeps what the sequence has already read of the prompt, less the last token, which sampling starts from. */
async function reusePrefix(sequence: LlamaContextSequence, prompt: Token[]): Promise<number> {
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  return sequence.nextTokenIndex;
}

/** Yields after every small step, so that a caller who stops reading stops the work. */
export async function* runJob(engine: Engine, given: Job): AsyncGenerator<JobReport> {
  const { model } = engine;
  const job = given.mustCall ? { ...given, jsonSchema: callSchema(given.tools ?? []) } : given;
  const sequence = job.side ? engine.side : engine.main;
  const room = sequence.contextSize - 1;
  const { tokens, notice, tools, stops: templateStops } = buildPrompt(engine, job, room);
  if (notice) yield { type: "notice", text: notice };

  const cachedTokens = await reusePrefix(sequence, tokens);
  const unread = tokens.slice(cachedTokens);
  const piece = engine.facts.gpu ? PIECE_TOKENS.gpu : PIECE_TOKENS.processor;
  while (unread.length > piece) {
    engine.adjustThreads();
    await sequence.evaluateWithoutGeneratingNewTokens(unread.splice(0, piece));
    yield { type: "working" };
  }

  const limit = Math.min(job.maxTokens ?? Infinity, room - tokens.length);
  const output: Token[] = [];
  const decode = tokenDecoder(model);
  const stops = new StopFilter([...(job.stop ?? []), ...templateStops]);
  const splitter = new CallSplitter();
  if (job.mustCall) splitter.push(CALL_TAGS.open);
  let hasCalled = false;
  function* sorted(events: JobEvent[]): Generator<JobEvent> {
    hasCalled ||= events.some(({ type }) => type === "tool_call");
    yield* events;
  }
  const eventsOf = (text: string) =>
    sorted(tools.length > 0 || job.mustCall ? splitter.push(text) : text ? [{ type: "text", text }] : []);
  let answer = "";
  let reason: "stop" | "length" = "stop";
  engine.adjustThreads();
  for await (const token of sequence.evaluate(unread, await samplingOptions(engine, job, output))) {
    output.push(token);
    const text = stops.push(decode(token));
    answer += text;
    const events = [...eventsOf(text)];
    yield* events.length > 0 ? events : [{ type: "working" } as const];
    // The grammar would go on to ask for blank lines.
    if (stops.stopped || (job.jsonSchema && wholeJson(answer))) break;
    if (output.length >= limit) {
      reason = "length";
      break;
    }
    engine.adjustThreads();
  }
  yield* eventsOf(stops.end());
  yield* sorted(splitter.end());
  const usage = { promptTokens: tokens.length, cachedTokens, outputTokens: output.length };
  yield { type: "done", reason: hasCalled && reason === "stop" ? "tool_calls" : reason, usage };
}
