import { AppError } from "@/lib/protocol/app-error";
import type { Scope } from "@/lib/protocol/civic";
import type { CivicRequest, Resolution } from "./civic";
import { isBelowNational, isLikely, type Reading, toInferredContext } from "./inference/reading";
import { findOffices } from "./jurisdictions/find-offices";
import type { OfficeRequest } from "./jurisdictions/resolver";
import { displayName } from "./places/area";
import { quote } from "./text/quote";
import type { Understanding } from "./understand";

const LONGEST_ADDRESS = 300;

interface Options extends Pick<OfficeRequest, "today" | "rosters" | "live"> {
  threshold: number;
}

/** Whether the place was needed and never given, so that "Nationwide" stands in for it. */
function lacksPlace(
  { location, scope, target, politician }: Reading,
  request: CivicRequest,
  threshold: number,
): boolean {
  const needed = target.value === "government" && isBelowNational(scope.value) && location.confidence < threshold;
  const isGiven = location.value ?? politician ?? request.address?.trim();
  return needed && !isGiven && request.answers?.scope === undefined;
}

function placeNotices(reading: Reading, { userLocation }: CivicRequest): string[] {
  const { location, rivals, writtenPlace, unlistedPlace, home, country } = reading;
  if (unlistedPlace) return [`I could not find ${quote(unlistedPlace)}. Set the place to the nearest larger town.`];
  if (location.value && !isLikely(location)) {
    const doubt = writtenPlace && rivals.length > 0 ? `Several places are called ${writtenPlace}. ` : "";
    return [`${doubt}This is for ${displayName(location.value)}: change the place if you meant another.`];
  }
  const unmatched =
    userLocation?.name && !home && !location.value && userLocation.country_code.toUpperCase() === country;
  return unmatched
    ? [`Your saved place, ${quote(userLocation.name ?? "")}, does not match one town. Choose it again from the list.`]
    : [];
}

export async function resolve(
  understanding: Understanding,
  request: CivicRequest,
  { threshold, ...options }: Options,
): Promise<Resolution> {
  const { atlas, unknownPlace, notices } = understanding;
  if (unknownPlace !== undefined) {
    const advice = 'Check the spelling, or try the nearest larger town, a postal code or "nationwide".';
    throw new AppError(
      "invalid_request",
      [`The place ${quote(unknownPlace)} was not found.`, advice, ...notices].join(" "),
    );
  }

  let { reading } = understanding;
  let scopes: Scope[] = [reading.scope.value];
  const nationwide = lacksPlace(reading, request, threshold);
  if (nationwide && isLikely(reading.scope)) {
    // A pothole is still the town's to fix, so "Your mayor" stays above the national offices.
    scopes = [...scopes, "national"];
  } else if (nationwide) {
    reading = { ...reading, scope: { ...reading.scope, value: "national" } };
    scopes = ["national"];
  }

  const address =
    request.address
      ?.slice(0, LONGEST_ADDRESS)
      .toWellFormed()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim() || undefined;
  const code = reading.postalCode?.whole;
  const found = await findOffices(reading, scopes, {
    ...options,
    atlas,
    address: address ?? code,
    placeWasChosen: request.answers?.location !== undefined,
  });
  return {
    ...found,
    inferred_context: toInferredContext(reading),
    notices: [...notices, ...placeNotices(reading, request), ...found.notices],
    offer_town: found.offer_town || (nationwide && found.offices.length > 0),
  };
}
