import { LlamaGrammarEvaluationState, type LlamaContextSequence, type LlamaModel, type Token } from "node-llama-cpp";
import { promptBudget } from "../../fit-messages";
import { isWholeJson } from "../../is-whole-json";
import { buildPrompt } from "./build-prompt";
import { grammarSchema } from "./grammar-schema";
import type { Engine } from "./load-engine";
import type { Job, JobReport } from "./messages";
import { StopFilter } from "./stop-filter";

/** Reading cannot be interrupted, so the size of a piece is how long Stop takes. */
const PIECE_TOKENS = 32;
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

async function samplingOptions({ llama, model }: Engine, job: Job, output: Token[]) {
  const schema = job.jsonSchema && (grammarSchema(job.jsonSchema) as { type: "object" });
  const grammar = schema && (await llama.createGrammarForJsonSchema(schema));
  return {
    temperature: job.temperature ?? (grammar ? 0 : 0.3),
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
export async function* runJob(engine: Engine, job: Job): AsyncGenerator<JobReport> {
  const { model } = engine;
  const sequence = job.side ? engine.side : engine.main;
  const room = sequence.contextSize - 1;
  const { tokens, notice, stopTriggers } = buildPrompt(engine, job.messages, promptBudget(room, job.maxTokens));
  if (notice) yield { type: "notice", text: notice };

  const cachedTokens = await reusePrefix(sequence, tokens);
  const unread = tokens.slice(cachedTokens);
  while (unread.length > PIECE_TOKENS) {
    engine.adjustThreads();
    await sequence.evaluateWithoutGeneratingNewTokens(unread.splice(0, PIECE_TOKENS));
    yield { type: "working" };
  }

  const limit = Math.min(job.maxTokens ?? Infinity, room - tokens.length);
  const output: Token[] = [];
  const decode = tokenDecoder(model);
  const stops = new StopFilter([...(job.stop ?? []), ...stopTriggers.map((trigger) => trigger.toString())]);
  let answer = "";
  let reason: "stop" | "length" = "stop";
  engine.adjustThreads();
  for await (const token of sequence.evaluate(unread, await samplingOptions(engine, job, output))) {
    output.push(token);
    const text = stops.push(decode(token));
    answer += text;
    yield text ? { type: "text", text } : { type: "working" };
    // The grammar would go on to ask for blank lines.
    if (stops.stopped || (job.jsonSchema && isWholeJson(answer))) break;
    if (output.length >= limit) {
      reason = "length";
      break;
    }
    engine.adjustThreads();
  }
  if (stops.end()) yield { type: "text", text: stops.end() };
  yield { type: "done", reason, usage: { promptTokens: tokens.length, cachedTokens, outputTokens: output.length } };
}
