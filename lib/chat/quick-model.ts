import type { Preferences } from "@/lib/protocol/preferences";
import type { ChatDeps } from "./chat-deps";

/** The model for cards and explanations: the admin's quick one, or else the person's own. */
export const quickModelFor = (deps: Pick<ChatDeps, "quickModel">, { model }: Pick<Preferences, "model">) =>
  deps.quickModel?.() ?? model ?? undefined;
