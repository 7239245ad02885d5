export function safetensors(header: unknown, data: Uint8Array): Buffer {
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json, data]);
}

/** Four rows of 32, holding 127, 254, 508 and 1016 in BF16: their scales are 1, 2, 4 and 8. */
const rows = Uint16Array.from({ length: 128 }, (_, index) => 0x42fe + 0x80 * (index >> 5));

/** The files of a model with one tensor: enough to convert, though not to run. */
export const tinyRepo = {
  "config.json": JSON.stringify({
    model_type: "llama",
    num_hidden_layers: 1,
    max_position_embeddings: 64,
    vocab_size: 3,
    hidden_size: 32,
    intermediate_size: 32,
    num_attention_heads: 8,
    num_key_value_heads: 1,
    rms_norm_eps: 1e-5,
    rope_theta: 10_000,
    bos_token_id: 0,
    eos_token_id: 0,
  }),
  "tokenizer.json": JSON.stringify({
    pre_tokenizer: { pretokenizers: [{ type: "Digits" }, { type: "ByteLevel" }] },
    added_tokens: [{ id: 0, content: "<end>", special: true }],
    model: { vocab: { é: 1 }, merges: [["a", "b"]] },
  }),
  "tokenizer_config.json": JSON.stringify({ chat_template: "{{ messages }}" }),
  "model.safetensors": safetensors(
    { "model.layers.0.self_attn.k_proj.weight": { dtype: "BF16", shape: [4, 32], data_offsets: [0, 256] } },
    new Uint8Array(rows.buffer),
  ),
};

const tensorIn = (layer: number) =>
  safetensors(
    { [`model.layers.${layer}.self_attn.k_proj.weight`]: { dtype: "BF16", shape: [4, 32], data_offsets: [0, 256] } },
    new Uint8Array(rows.buffer),
  );

/** As SmolLM3 is published: in shards, with its template in a file of its own. */
export const shardedRepo = {
  "config.json": JSON.stringify({ ...JSON.parse(tinyRepo["config.json"]), model_type: "smollm3" }),
  "tokenizer.json": tinyRepo["tokenizer.json"],
  "tokenizer_config.json": "{}",
  "chat_template.jinja": "{{ own }}",
  "model.safetensors.index.json": JSON.stringify({ weight_map: { a: "1.safetensors", b: "2.safetensors" } }),
  "1.safetensors": tensorIn(0),
  "2.safetensors": tensorIn(1),
};
