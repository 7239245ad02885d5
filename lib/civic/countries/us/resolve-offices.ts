import type { Office } from "@/lib/protocol/civic";
import { isBelowNational } from "../../inference/reading";
import { NO_ROSTERS } from "../../jurisdictions/office";
import type { OfficeRequest, ResolvedOffices } from "../../jurisdictions/resolver";
import { federalOffices, knownSeats } from "./federal-offices";
import { locateAddress } from "./locate-address";
import { openStatesRoster } from "./open-states-roster";
import { localOffices, stateOffices } from "./state-and-local-offices";

export async function resolveOffices(request: OfficeRequest): Promise<ResolvedOffices> {
  const { scopes, rosters, today, live } = request;
  const notices: string[] = [];
  const where = await locateAddress(request, notices);
  const federal = !scopes.every(isBelowNational);
  const offices: Office[] = [];

  if (scopes.some(isBelowNational)) {
    const roster = { copy: await rosters.read(openStatesRoster), today, notices };
    if (!roster.copy && where.place) notices.push(NO_ROSTERS);
    if (scopes.includes("local")) offices.push(...localOffices(request, where.place, roster));
    if (scopes.includes("state")) offices.push(...stateOffices(request, where, roster));
  }
  if (federal) offices.push(...(await federalOffices(request, where, notices)));

  const lacksStateSeat = scopes.includes("state") && live !== null && !where.upper;
  return {
    offices,
    notices,
    place: where.place,
    wantsAddress: lacksStateSeat || (federal && knownSeats(where).length !== 1),
  };
}
