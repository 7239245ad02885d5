import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { gguf } from "./gguf-header";
import { blockTypeOf, headSize, type ModelConfig } from "./model-config";

const FILE_TYPE = { q4_0: 2, q8_0: 7 };
const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, unused: 5 };

const step = (type: string) => z.object({ type: z.literal(type) });

const LLAMA_3_SPLIT = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

/** llama.cpp knows pre-tokenizers by name. Any but these two would give wrong tokens. */
const preTokenizer = z.union([
  z.tuple([step("Digits"), step("ByteLevel")]).transform(() => "smollm"),
  z
    .tuple([z.object({ pattern: z.object({ Regex: z.literal(LLAMA_3_SPLIT) }) }), step("ByteLevel")])
    .transform(() => "llama-bpe"),
]);

const tokenizerSchema = z.object({
  pre_tokenizer: z.object({ pretokenizers: preTokenizer }),
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })),
  model: z.object({
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))])),
  }),
});

export function readModelFile<T>(file: string, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(JSON.parse(readFileSync(file, "utf8")));
  if (!parsed.success) throw new Error(`Its ${path.basename(file)} is not that of a SmolLM-style chat model.`);
  return parsed.data;
}

function vocabulary(folder: string, size: number) {
  const { model, added_tokens, pre_tokenizer } = readModelFile(path.join(folder, "tokenizer.json"), tokenizerSchema);
  const byId = new Map(Object.entries(model.vocab).map(([text, id]) => [id, { text, type: TOKEN_TYPE.normal }]));
  for (const { id, content, special } of added_tokens) {
    byId.set(id, { text: content, type: special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined });
  }
  const tokens = Array.from(
    { length: size },
    (_, id) => byId.get(id) ?? { text: `[PAD${id}]`, type: TOKEN_TYPE.unused },
  );
  return { tokens, merges: model.merges, pre: pre_tokenizer.pretokenizers };
}

function chatTemplate(folder: string): string {
  const file = path.join(folder, "chat_template.jinja");
  if (existsSync(file)) return readFileSync(file, "utf8");
  return readModelFile(path.join(folder, "tokenizer_config.json"), z.object({ chat_template: z.string() }))
    .chat_template;
}

export function modelMetadata(folder: string, config: ModelConfig): Record<string, Buffer> {
  const { tokens, merges, pre } = vocabulary(folder, config.vocab_size);
  const { model_type: type } = config;
  return {
    "general.architecture": gguf.string(type),
    "general.name": gguf.string(path.basename(folder)),
    "general.file_type": gguf.uint(FILE_TYPE[blockTypeOf(config)]),
    "general.quantization_version": gguf.uint(2),
    [`${type}.block_count`]: gguf.uint(config.num_hidden_layers),
    [`${type}.context_length`]: gguf.uint(config.max_position_embeddings),
    [`${type}.vocab_size`]: gguf.uint(config.vocab_size),
    [`${type}.embedding_length`]: gguf.uint(config.hidden_size),
    [`${type}.feed_forward_length`]: gguf.uint(config.intermediate_size),
    [`${type}.attention.head_count`]: gguf.uint(config.num_attention_heads),
    [`${type}.attention.head_count_kv`]: gguf.uint(config.num_key_value_heads),
    [`${type}.attention.layer_norm_rms_epsilon`]: gguf.float(config.rms_norm_eps),
    [`${type}.rope.freq_base`]: gguf.float(config.rope_theta),
    [`${type}.rope.dimension_count`]: gguf.uint(headSize(config)),
    "tokenizer.ggml.model": gguf.string("gpt2"),
    "tokenizer.ggml.pre": gguf.string(pre),
    "tokenizer.ggml.tokens": gguf.strings(tokens.map(({ text }) => text)),
    "tokenizer.ggml.token_type": gguf.ints(tokens.map(({ type }) => type)),
    "tokenizer.ggml.merges": gguf.strings(merges),
    "tokenizer.ggml.bos_token_id": gguf.uint(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": gguf.uint(config.eos_token_id),
    "tokenizer.ggml.add_bos_token": gguf.bool(false),
    "tokenizer.ggml.add_space_prefix": gguf.bool(false),
    "tokenizer.chat_template": gguf.string(chatTemplate(folder)),
  };
}
