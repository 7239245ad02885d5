import type { Scope, TargetType } from "@/lib/protocol/civic";
import type { Listing, Remit } from "../jurisdictions/body";
import type { Officeholder, Title } from "../jurisdictions/matter";
import type { DeliveryCapabilities, OfficeRequest, Resolver } from "../jurisdictions/resolver";
import type { Area } from "../places/area";
import type { Roster } from "../rosters/roster";
import type { Source } from "../sources";
import type { Token } from "../text/tokenize";
import type { Topic } from "../topics";

/** What the gazetteer needs to know of a country beyond GeoNames. Lists are comma-separated text. */
export interface PlaceFacts {
  /** Other codes that people give for the country. */
  otherCodes?: string[];
  /** Codes that GeoNames lists as countries, and that count here as this country's states. */
  territories?: string[];
  /** Towns are kept from this population. */
  smallestTown: number;
  /** Complaints in English are likely to come from here. */
  speaksEnglish: boolean;
  /** A state is a place of its own even beside a city of the same name. */
  isFederation: boolean;
  /** Present where everyone knows the states and writes them by code. It lists the codes that are also words. */
  statesByCode?: { alsoWords: string };
  /** Postal abbreviations, by GeoNames code, where GeoNames has only a number. */
  stateCodes?: Record<string, string>;
  /** Without it, the country has no counties. */
  keepsCounty?: (name: string) => boolean;
  /** The city that governs a whole county, by place id. */
  cityOfCounty?: Record<string, string>;
  /** Well-known areas that GeoNames lacks. */
  extraAreas?: { level: Area["level"]; state: string; county?: string; names: string }[];
  /** By place id. "!" marks a name that needs its capitals. */
  nicknames: Record<string, string>;
  /** Words for a place's people, by place id. */
  demonyms: Record<string, string>;
  /** Neighbourhoods and landmarks, by the name or id of the town or state that they are in. */
  landmarks: Record<string, string>;
}

export interface PostalCode {
  country: string;
  /** The code, if it is whole enough to look up. The first half of one is not. */
  whole?: string;
  /** The id of its state, where the code tells. */
  state?: string;
  /** The id of its town, for the few codes that lie in only one. */
  town?: string;
}

/** Proper names that belong to one country, and so imply it. */
export interface NameGroup {
  /** A "seat" is a government itself, such as its legislature. A "scheme" is a programme, a tax or a law. */
  kind: TargetType | "seat" | "scheme";
  scope: Scope;
  /** Entries are "Name=alias=alias@Place". "!" marks a name that is also an ordinary word, and so needs its capitals. */
  names: string;
}

export interface HolderRequest extends Pick<OfficeRequest, "atlas" | "rosters" | "today"> {
  /** Folded. */
  surname: string;
}

/** All that is particular to one country. */
export interface CountryPack {
  /** The ISO code. */
  country: string;
  places: PlaceFacts;
  /** The postal code that starts at a token. `afterPlace` says that a place's name comes just before it. */
  postalCodeAt(tokens: Token[], at: number, afterPlace: boolean): PostalCode | undefined;
  names: NameGroup[];
  /** A currency sign that no other country uses. */
  currencySign?: string;
  /** Lowest first. */
  levels: string[];
  /** What the level between town and nation is called in a question, or null if `state` has no government. */
  stateLevelLabel(state: Area | undefined): string | null;
  delivery: DeliveryCapabilities;
  rosters: Roster[];
  /** Where its rosters and look-ups come from. Each is a setting. */
  sources: Source[];
  /** The settings that hold keys for its look-ups. */
  keys?: string[];
  /** The elected offices, lowest level first. */
  resolveOffices: Resolver["resolveOffices"];
  /** The bodies that run or regulate each topic. */
  remits: Partial<Record<Topic, Remit>>;
  /** Companies whose home page is known, for when one is named outside its own area. */
  companies?: Listing[];
  titles: Title[];
  /** Everyone with a surname who holds an office, or lately did. */
  officeholders(request: HolderRequest): Officeholder[] | Promise<Officeholder[]>;
}
