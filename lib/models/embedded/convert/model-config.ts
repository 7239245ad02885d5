import { z } from "zod";

const count = z.int().positive();
const tokenId = z.int().nonnegative();

/** The plain Llama architecture, and SmolLM3's, which leaves positions out of every fourth layer. */
export const modelConfigSchema = z.object({
  model_type: z.enum(["llama", "smollm3"]),
  no_rope_layer_interval: z.literal(4).optional(),
  rope_scaling: z.null().optional(),
  num_hidden_layers: count,
  max_position_embeddings: count,
  vocab_size: count.max(1_000_000),
  hidden_size: count,
  intermediate_size: count,
  num_attention_heads: count,
  num_key_value_heads: count,
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  bos_token_id: tokenId,
  eos_token_id: tokenId,
});
export type ModelConfig = z.infer<typeof modelConfigSchema>;

export const headSize = (config: ModelConfig) => config.hidden_size / config.num_attention_heads;

/** SmolLM2 is small enough for eight bits. SmolLM3 needs four to be as quick. */
export const blockTypeOf = (config: ModelConfig) => (config.model_type === "smollm3" ? "q4_0" : "q8_0");
