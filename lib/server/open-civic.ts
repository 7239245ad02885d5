import path from "node:path";
import { CIVIC_SETTINGS } from "@/lib/civic/civic-settings";
import { createCivic } from "@/lib/civic/create-civic";
import type { Encoder } from "@/lib/encoder/encoder";
import type { ObjectModel } from "@/lib/models/chat-model";
import type { Logger } from "@/lib/runtime/logger";
import type { Settings } from "./settings";

const names = [...CIVIC_SETTINGS.sources.map(({ setting }) => setting), ...CIVIC_SETTINGS.keys];

export function openCivic(settings: Settings, encoder: Encoder, model: ObjectModel, logger: Logger) {
  const texts = Object.entries(settings).filter(
    (entry): entry is [string, string] => names.includes(entry[0]) && typeof entry[1] === "string",
  );
  return createCivic({
    encoder,
    model,
    logger,
    now: () => new Date(),
    confidenceThreshold: settings.CIVIC_CONFIDENCE_THRESHOLD,
    cacheDir: path.join(settings.DATA_DIR, "civic"),
    sources: { settings: Object.fromEntries(texts), timeoutMs: settings.CIVIC_TIMEOUT_MS },
  });
}
