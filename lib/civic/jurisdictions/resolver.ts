import type { Channel, CivicResult, Office, Scope } from "@/lib/protocol/civic";
import type { Live } from "../lookups/live";
import type { Area } from "../places/area";
import type { Atlas } from "../places/atlas";
import type { AreaQuery } from "../places/search-areas";
import type { RosterStore } from "../rosters/roster-store";
import type { Topic } from "../topics";

export interface OfficeRequest {
  /** The levels of government that are wanted, lowest first. */
  scopes: Scope[];
  /** A place in the resolver's country, or null if none is known. */
  place: Area | null;
  topic: Topic;
  /** The party that is blamed, as the complaint writes it. */
  party: string | null;
  address: string | undefined;
  /** As YYYY-MM-DD. */
  today: string;
  atlas: Atlas;
  rosters: Pick<RosterStore, "read">;
  /** Null while live look-ups are off. */
  live: Live | null;
}

export interface ResolvedOffices {
  offices: Office[];
  notices: string[];
  /** The place that the offices are for, which an address may have given. */
  place: Area | null;
  /** An address would find a district that is not known yet. */
  wantsAddress: boolean;
}

export interface DeliveryCapabilities {
  /** The ways in which this country's sources say how to reach an office. */
  channels: Channel[];
  /** What a person can give to find their own district. */
  districtFrom: { offline: CivicResult["offer_address"]; live: CivicResult["offer_address"] };
}

/** Finds the offices of one country. It is built from the country's pack. */
export interface Resolver {
  country_code: string;
  searchLocations(query: Omit<AreaQuery, "country">): Promise<Area[]>;
  /** Lowest first. */
  getJurisdictionLevels(): string[];
  resolveOffices(request: OfficeRequest): Promise<ResolvedOffices>;
  getDeliveryCapabilities(): DeliveryCapabilities;
}
