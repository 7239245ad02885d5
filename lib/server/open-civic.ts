import path from "node:path";
import { createCivic } from "@/lib/civic/create-civic";
import type { ObjectModel } from "@/lib/models/chat-model";
import type { Logger } from "@/lib/runtime/logger";
import type { Settings } from "./settings";

export function openCivic(settings: Settings, model: ObjectModel, logger: Logger) {
  return createCivic({
    model,
    logger,
    now: () => new Date(),
    confidenceThreshold: settings.CIVIC_CONFIDENCE_THRESHOLD,
    cacheDir: path.join(settings.DATA_DIR, "civic"),
    sources: {
      legislatorsUrl: settings.CIVIC_LEGISLATORS_URL,
      executiveUrl: settings.CIVIC_EXECUTIVE_URL,
      openStatesUrl: settings.CIVIC_OPEN_STATES_URL,
      zipDistrictsUrl: settings.CIVIC_ZIP_DISTRICTS_URL,
      ukCouncilsUrl: settings.CIVIC_UK_COUNCILS_URL,
      censusUrl: settings.CIVIC_CENSUS_URL,
      congressGovUrl: settings.CIVIC_CONGRESS_GOV_URL,
      postcodesUrl: settings.CIVIC_POSTCODES_URL,
      ukMembersUrl: settings.CIVIC_UK_MEMBERS_URL,
      nominatimUrl: settings.CIVIC_NOMINATIM_URL,
      congressGovKey: settings.CONGRESS_GOV_API_KEY,
      timeoutMs: settings.CIVIC_TIMEOUT_MS,
    },
  });
}
