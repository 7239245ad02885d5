import type { Option, Question } from "@/lib/protocol/question";
import { hasStateGovernment } from "../countries/has-state-government";
import { packOf } from "../countries/packs";
import type { Reading } from "../inference/reading";
import { type Area, stateOf } from "../places/area";
import { PARTY_LABELS } from "./party-labels";

const OTHERS_WITH_STATES = ["AU", "IN", "DE", "BR", "MX", "NG", "MY"];
const STATEWIDE = "Statewide policy";

/** Null where nothing governs between the town and the nation. */
function stateLabel(country: string, state: Area | undefined, ofTopic: string | undefined): string | null {
  const pack = packOf(country);
  if (!hasStateGovernment(country, state)) return null;
  const general = OTHERS_WITH_STATES.includes(country) ? STATEWIDE : "Regional policy";
  const label = pack ? pack.stateLevelLabel(state) : general;
  return label === STATEWIDE ? (ofTopic ?? label) : label;
}

function scopeOptions({ topic, scope, target, home, location, country }: Reading): Option[] {
  const place = location.value ?? home;
  const state = stateOf(place);
  const labels = PARTY_LABELS[topic] ?? {};
  const stateLevel = stateLabel(country, state, labels.state);
  const offered = (value: string, fits: boolean) => fits || value === scope.value;
  const institution = labels.institution ?? (target.value === "institutional" ? "One institution" : undefined);
  const company =
    labels.company ?? (topic === "other" || target.value === "corporate" ? "Corporate/Private" : undefined);

  return [
    institution && { value: "institution", label: institution, description: "Its own leaders decide" },
    offered("local", !labels.noTown) && {
      value: "local",
      label: "Local issue",
      description: place?.level === "city" ? `Officials in ${place.name}` : "Your mayor or council",
    },
    offered("state", stateLevel !== null) && {
      value: "state",
      label: stateLevel ?? "Regional policy",
      description: state ? `The government of ${state.name}` : "Its own government and lawmakers",
    },
    { value: "national", label: "National policy", description: "The national government and lawmakers" },
    offered("international", false) && {
      value: "international",
      label: "International",
      description: "Foreign policy or a world body",
    },
    company && { value: "corporate", label: company, description: "A business decides" },
  ].filter((option) => typeof option === "object");
}

export function scopeQuestion(reading: Reading): Question {
  const { scope, target } = reading;
  const byTarget = { corporate: "corporate", institutional: "institution", government: null, other: null }[
    target.value
  ];
  return {
    id: "scope",
    type: "chips",
    question: "At what level should this change?",
    options: scopeOptions(reading),
    preselected: byTarget ?? scope.value,
    required: false,
    why: "Different people decide at each level, so this changes who gets your message.",
    plain: "Is this about one place or organisation, or about the rules for everyone?",
  };
}
