import type { OpenAiJson } from "../chat-model";
import { ServerFault, wordsOf } from "./server-fault";

/** Newer OpenAI models take only the second name, and some behind a router take no limit under 16. */
const LIMITS = [{ max_tokens: 1 }, { max_completion_tokens: 1 }, { max_tokens: 16 }, { max_completion_tokens: 16 }];
const ABOUT_THE_LIMIT = /max_(?:completion_|output_)?tokens/i;
/** How OpenAI says that a reasoning model spent its one token. So the key, the credit and the model are all good. */
const RAN_OUT = /output limit was reached/i;

/** Lists also hold models for speech, pictures and search. These are tried last. */
const SELDOM_CHATS = /embed|rerank|whisper|tts|audio|realtime|transcribe|dall-e|image|sora|moderation|davinci|babbage/i;
const MOST_TRIED = 4;
const ABOUT_ONE_MODEL = [400, 403, 404, 422];

type Complete = (body: OpenAiJson) => Promise<unknown>;

async function askForOneToken(model: string, complete: Complete): Promise<void> {
  for (const limit of LIMITS) {
    try {
      await complete({ model, messages: [{ role: "user", content: "Hi" }], stream: false, ...limit });
      return;
    } catch (error) {
      const said = error instanceof ServerFault && error.reply.status !== 402 ? wordsOf(error) : "";
      if (RAN_OUT.test(said)) return;
      if (!ABOUT_THE_LIMIT.test(said) || limit === LIMITS.at(-1)) throw error;
    }
  }
}

/** Makes a real call, since a list of models can be public. Gives the first of `models` that answers. */
export async function checkModel(models: string[], complete: Complete): Promise<string> {
  const likeliest = models.toSorted((a, b) => Number(SELDOM_CHATS.test(a)) - Number(SELDOM_CHATS.test(b)));
  let firstFault: unknown;
  for (const model of likeliest.slice(0, MOST_TRIED)) {
    try {
      await askForOneToken(model, complete);
      return model;
    } catch (error) {
      if (!(error instanceof ServerFault) || !ABOUT_ONE_MODEL.includes(error.reply.status ?? 0)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault;
}
