import type { Office, Scope } from "@/lib/protocol/civic";
import { isBelowNational } from "../../inference/reading";
import { NO_ROSTERS } from "../../jurisdictions/office";
import type { OfficeRequest, ResolvedOffices } from "../../jurisdictions/resolver";
import { federalOffices, knownSeats } from "./federal-offices";
import { locateAddress } from "./locate-address";
import { openStatesRoster } from "./open-states-roster";
import { localOffices, stateOffices } from "./state-and-local-offices";
import { DECIDED_ABOVE_TOWNS } from "./us-facts";

function scopesFor({ scopes, topic, party }: OfficeRequest): Scope[] {
  const blamesTown = /\b(?:mayor|city|council)\b/i.test(party ?? "");
  return scopes.map((scope) => (scope === "local" && !blamesTown ? (DECIDED_ABOVE_TOWNS[topic] ?? scope) : scope));
}

export async function resolveOffices(request: OfficeRequest): Promise<ResolvedOffices> {
  const { rosters, today, live } = request;
  const scopes = scopesFor(request);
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
