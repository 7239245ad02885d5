import type { CivicResult, InferredContext, Place, RosterStatus, UserLocation, Wording } from "@/lib/protocol/civic";
import type { Assumption, Question } from "@/lib/protocol/question";

export type { Wording };

export interface CivicRequest {
  complaint: string;
  userLocation?: UserLocation;
  answers?: Partial<Record<"location" | "scope" | "target_type", string>>;
  /** A street address, a ZIP code or a postcode, which is the only way to a district. */
  address?: string;
  /** Whether an address or an unknown place may be sent to an outside service. */
  liveLookups: boolean;
  signal?: AbortSignal;
}

export interface Assessment {
  inferred_context: InferredContext;
  /** At most two. */
  questions: Question[];
  /** The best guesses, for when the questions are skipped or cannot be asked. */
  assumptions: Assumption[];
}

export type Resolution = Omit<CivicResult, keyof Wording>;

/** What a message after a result is. A corrected `place` is fit to be the location answer. */
export type FollowUp = { kind: "complaint" } | { kind: "place"; place: string } | { kind: "other" };

export interface WordingRequest extends CivicRequest {
  /** The subject lines that have been shown already. */
  avoid?: string[];
  /** What the person typed in reply to questions about the complaint. The model gets it word for word. */
  replies?: string[];
  /** The writer's choice of model. */
  model?: string;
}

export interface LocationQuery {
  q: string;
  country?: string;
  scope?: string;
}

export interface Civic {
  /** With `answers`, it asks again only if a typed place is unknown or shared by several cities. */
  assess(request: CivicRequest): Promise<Assessment>;
  /**
   * What is unanswered takes the best guess, or Nationwide. A location answer is a place id, a place name (perhaps among
   * other words), a postal code or "nationwide". An unknown place or value throws `invalid_request`.
   */
  resolve(request: CivicRequest): Promise<Resolution>;
  /** The wording in the writer's own words. It needs no language model, so it comes at once. */
  draft(request: WordingRequest): Promise<Wording>;
  /** The language model's wording, which can take many seconds. The letter, and whatever fails its check, is as in `draft`. */
  write(request: WordingRequest): Promise<Wording>;
  readFollowUp(message: string): Promise<FollowUp>;
  searchLocations(query: LocationQuery): Promise<Place[]>;
  findPlace(idOrName: string): Promise<Place | null>;
  rosters: {
    status(): Promise<RosterStatus>;
    /** A roster that fails keeps its earlier copy, and its `error` says why. */
    update(signal?: AbortSignal): Promise<RosterStatus>;
  };
}
