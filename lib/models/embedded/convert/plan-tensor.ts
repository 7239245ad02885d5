import type { GgufTensor } from "./gguf-header";
import { BLOCK_BYTES, BLOCK_VALUES, type BlockType } from "./quantize";
import type { SourceTensor } from "./read-safetensors";

const GGUF_NAMES = new Map([
  ["model.embed_tokens", "token_embd"],
  ["model.norm", "output_norm"],
  ["lm_head", "output"],
  ["input_layernorm", "attn_norm"],
  ["post_attention_layernorm", "ffn_norm"],
  ["self_attn.q_proj", "attn_q"],
  ["self_attn.k_proj", "attn_k"],
  ["self_attn.v_proj", "attn_v"],
  ["self_attn.o_proj", "attn_output"],
  ["mlp.gate_proj", "ffn_gate"],
  ["mlp.up_proj", "ffn_up"],
  ["mlp.down_proj", "ffn_down"],
]);

export interface PlannedTensor extends GgufTensor {
  source: SourceTensor;
  /** transformers rotates the two halves of a head against each other, and llama.cpp rotates neighbouring rows. */
  interleave: boolean;
}

export function planTensor(source: SourceTensor, blocks: BlockType): PlannedTensor {
  const { rows, columns, isVector } = source;
  const [, layer, key = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(source.name) ?? [];
  const name = GGUF_NAMES.get(key);
  if (!name || columns % BLOCK_VALUES !== 0)
    throw new Error(`Its tensor ${source.name.slice(0, 80)} is not supported.`);
  // The vocabulary table also gives the output, where four bits cost the most.
  const type = layer === undefined ? "q8_0" : blocks;
  return {
    source,
    name: `${layer === undefined ? "" : `blk.${layer}.`}${name}.weight`,
    dimensions: isVector ? [columns] : [columns, rows],
    // The vectors are norms, which are tiny and which llama.cpp wants in full precision.
    type: isVector ? "f32" : type,
    bytes: isVector ? columns * Float32Array.BYTES_PER_ELEMENT : (rows * columns * BLOCK_BYTES[type]) / BLOCK_VALUES,
    interleave: name === "attn_q" || name === "attn_k",
  };
}
