import { createEmbeddedModel, type EmbeddedModel } from "@/lib/models/embedded/create-embedded-model";
import { createRemoteModel, type RemoteModel } from "@/lib/models/remote/create-remote-model";
import type { ModelServerInput } from "@/lib/protocol/model-settings";
import type { Logger } from "@/lib/runtime/logger";
import { reportProgress } from "./report-progress";
import type { Settings } from "./settings";

export type ServerChoice = Partial<ModelServerInput> & {
  /** The environment sets it. */
  locked?: boolean;
};

export const hubOf = (settings: Settings) => ({ endpoint: settings.HF_ENDPOINT, token: settings.HF_TOKEN });

export function serverInEnvironment({
  OPENAI_BASE_URL,
  OPENAI_API_KEY,
  OPENAI_MODEL,
}: Settings): ServerChoice | undefined {
  return (OPENAI_BASE_URL ?? OPENAI_API_KEY)
    ? { base_url: OPENAI_BASE_URL, api_key: OPENAI_API_KEY, model: OPENAI_MODEL, locked: true }
    : undefined;
}

/** It starts to download if it has to. */
export function openEmbedded(settings: Settings, source: string, logger: Logger): EmbeddedModel {
  const { MODEL_DIR: modelDir, EMBEDDED_THREADS: threads } = settings;
  return createEmbeddedModel({
    source,
    modelDir,
    threads,
    hub: hubOf(settings),
    logger,
    onState: reportProgress(logger),
  });
}

export function openServer(settings: Settings, server: ServerChoice, logger: Logger): RemoteModel {
  const ms = settings.MODEL_TIMEOUT_SECONDS && settings.MODEL_TIMEOUT_SECONDS * 1000;
  const timeouts = ms ? { firstTokenMs: ms, idleMs: ms } : {};
  const { base_url: baseUrl, api_key: apiKey, model, locked: fromEnvironment } = server;
  return createRemoteModel({ baseUrl, apiKey, model, fromEnvironment, logger, timeouts });
}
