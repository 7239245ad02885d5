import type { Encoder } from "@/lib/encoder/encoder";
import type { ObjectModel } from "@/lib/models/chat-model";
import type { Logger } from "@/lib/runtime/logger";
import { assess } from "./assess";
import type { Civic, CivicRequest } from "./civic";
import { PACKS } from "./countries/packs";
import { createReader } from "./inference/create-reader";
import { readFollowUp } from "./inference/read-follow-up";
import { withPolitician } from "./jurisdictions/with-politician";
import type { Live } from "./lookups/live";
import { dayOf, LookupClient } from "./lookups/lookup-client";
import { toPlace } from "./places/area";
import { loadAtlas } from "./places/atlas";
import { lookUpPlace } from "./places/look-up-place";
import { resolve } from "./resolve";
import { RosterStore } from "./rosters/roster-store";
import { searchLocations } from "./search-locations";
import type { CivicSources } from "./sources";
import { understand } from "./understand";
import { ownWords } from "./wording/own-words";
import { writeWording } from "./wording/write-wording";

interface CivicOptions {
  encoder: Encoder;
  model: ObjectModel;
  /** A question is asked only below this confidence. */
  confidenceThreshold: number;
  /** Where the rosters are kept. It is created when they are first downloaded. */
  cacheDir: string;
  sources: CivicSources;
  now: () => Date;
  logger: Logger;
}

/** Nothing is read from disk or the network until it is first needed. */
export function createCivic({
  encoder,
  model,
  confidenceThreshold: threshold,
  cacheDir,
  sources,
  now,
  logger,
}: CivicOptions): Civic {
  const read = createReader(encoder);
  const client = new LookupClient({ timeoutMs: sources.timeoutMs, now });
  const rosters = new RosterStore({
    rosters: PACKS.flatMap((pack) => pack.rosters),
    cacheDir,
    sources,
    now,
    logger,
  });

  const liveFor = ({ liveLookups, signal }: CivicRequest): Live | null =>
    liveLookups ? { client, sources, logger, signal } : null;
  const understood = async (request: CivicRequest) => {
    const reading = await withPolitician(await read(request), {
      atlas: await loadAtlas(),
      rosters,
      today: dayOf(now()),
    });
    return understand(reading, request, liveFor(request));
  };

  return {
    assess: async (request) => assess(await understood(request), request, threshold),
    resolve: async (request) =>
      resolve(await understood(request), request, { threshold, rosters, today: dayOf(now()), live: liveFor(request) }),

    draft: async (request) => ownWords((await understood(request)).reading, request.avoid ?? []),
    write: async (request) => writeWording(model, await understood(request), request),
    readFollowUp: (message) => readFollowUp(encoder, message),

    searchLocations,
    async findPlace(idOrName) {
      const [area] = lookUpPlace(await loadAtlas(), idOrName);
      return area ? toPlace(area) : null;
    },
    rosters: { status: () => rosters.status(), update: (signal) => rosters.update(signal) },
  };
}
