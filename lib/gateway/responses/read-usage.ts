import { z } from "zod";

const count = z.number().catch(0);
const usageSchema = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count }).catch({ cached_tokens: 0 }),
  completion_tokens_details: z.object({ reasoning_tokens: count }).catch({ reasoning_tokens: 0 }),
});

/** A chat completion's usage under a response's names. What a server does not count is 0. */
export function readUsage(sent: unknown) {
  const usage = usageSchema.safeParse(sent).data ?? usageSchema.parse({});
  return {
    input_tokens: usage.prompt_tokens,
    input_tokens_details: usage.prompt_tokens_details,
    output_tokens: usage.completion_tokens,
    output_tokens_details: usage.completion_tokens_details,
    total_tokens: usage.prompt_tokens + usage.completion_tokens,
  };
}
