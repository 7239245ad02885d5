import type { CivicResult, Office, Scope } from "@/lib/protocol/civic";
import type { TopicName } from "../inference/topics";
import type { Live } from "../lookups/live";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import type { AreaQuery } from "../places/search-areas";
import type { Roster } from "../rosters/roster";
import type { RosterStore } from "../rosters/roster-store";

export interface OfficeRequest {
  /** The levels of government that are wanted, lowest first. */
  scopes: Scope[];
  /** A place in the resolver's country, or null if none is known. */
  place: Area | null;
  topic: TopicName | undefined;
  aboutCounty: boolean;
  address: string | undefined;
  /** As YYYY-MM-DD. */
  today: string;
  atlas: Atlas;
  rosters: Pick<RosterStore, "read">;
  /** Null while live look-ups are off. */
  live: Live | null;
}

interface ResolvedOffices {
  offices: Office[];
  notices: string[];
  /** The place that the offices are for, which an address may have given. */
  place: Area | null;
  /** An address would find a district that is not known yet. */
  wantsAddress: boolean;
}

interface DeliveryCapabilities {
  /** The ways in which this country's sources say how to reach an office. */
  channels: ("email" | "phone" | "url" | "address")[];
  /** What a person can give to find their own district. */
  districtFrom: { offline: CivicResult["offer_address"]; live: CivicResult["offer_address"] };
}

/** All that is particular to one country. */
export interface Resolver {
  country_code: string;
  rosters: Roster[];
  searchLocations(query: Omit<AreaQuery, "country">): Promise<Area[]>;
  /** Lowest first. Offices are listed in this order. */
  getJurisdictionLevels(): string[];
  resolveOffices(request: OfficeRequest): Promise<ResolvedOffices>;
  getDeliveryCapabilities(): DeliveryCapabilities;
}
