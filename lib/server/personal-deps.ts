import type { ChatDeps } from "@/lib/chat/chat-deps";
import { readPreferences } from "@/lib/chat/preferences";
import { quickModelFor } from "@/lib/chat/quick-model";
import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import type { Encoder } from "@/lib/encoder/encoder";
import type { ObjectModel } from "@/lib/models/chat-model";
import type { Store } from "@/lib/store/store";

/** Reading a reply and wording a complaint know nothing of who asked. Here they get that person's choice of model. */
export function personalDeps(deps: ChatDeps, encoder: Encoder, store: Store): ChatDeps {
  const preferences = () => readPreferences(store, deps.asking);
  const model: ObjectModel = {
    info: (name) => deps.model.info(name),
    generateObject: async (request) =>
      deps.model.generateObject({ ...request, model: quickModelFor(deps, await preferences()) }),
  };
  return {
    ...deps,
    replies: createReplyReader({ encoder, model }),
    civic: {
      ...deps.civic,
      write: async (request) => deps.civic.write({ ...request, model: (await preferences()).model ?? undefined }),
    },
  };
}
