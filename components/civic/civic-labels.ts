import type { CivicResult, Scope, TargetType } from "@/lib/protocol/civic";

export const SCOPES: Record<Scope, string> = {
  local: "Local",
  state: "Statewide",
  national: "National",
  international: "International",
};

export const TARGETS: Record<TargetType, string> = {
  government: "Government",
  corporate: "A company",
  institutional: "An institution",
  other: "Someone else",
};

export const ADDRESS_KINDS: Record<NonNullable<CivicResult["offer_address"]>, string> = {
  address_or_zip: "Street address or ZIP code",
  zip: "ZIP code",
  postcode: "Postcode",
};
