import type { Office } from "@/lib/protocol/civic";
import { isBelowNational } from "../../inference/reading";
import { genericResolver } from "../generic";
import { NO_ROSTERS } from "../office";
import type { Resolver } from "../resolver";
import { executiveRoster, legislatorsRoster } from "./congress-rosters";
import { federalOffices, knownSeats } from "./federal-offices";
import { locateAddress } from "./locate-address";
import { openStatesRoster } from "./open-states-roster";
import { localOffices, stateOffices } from "./state-and-local-offices";
import { zipRoster } from "./zip-roster";

export const usResolver: Resolver = {
  ...genericResolver("US"),
  rosters: [legislatorsRoster, executiveRoster, openStatesRoster, zipRoster],
  getJurisdictionLevels: () => ["city", "county", "state", "congressional_district", "federal"],
  getDeliveryCapabilities: () => ({
    channels: ["email", "phone", "url", "address"],
    districtFrom: { offline: "zip", live: "address_or_zip" },
  }),

  async resolveOffices(request) {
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
  },
};
