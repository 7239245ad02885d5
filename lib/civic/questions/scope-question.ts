import type { Option, Question } from "@/lib/protocol/question";
import type { Reading } from "../inference/reading";
import { stateOf } from "../places/area";

/** In these countries a matter is the council's or the nation's, unless the writer lives in a devolved nation. */
const UNITARY = ["GB", "IE", "NZ"];

function scopeOptions({ topics: [topic], scope, target, home, location, country }: Reading): Option[] {
  const place = location.value ?? home;
  const state = stateOf(place);
  const hasState = !UNITARY.includes(country) || (country === "GB" && state?.code !== "ENG");
  const offered = (value: string, fits: boolean) => fits || value === scope.value;
  const institution = topic?.institution?.label ?? (target.value === "institutional" ? "One institution" : undefined);
  const company =
    topic?.company?.label ?? (!topic?.institution || target.value === "corporate" ? "Corporate/Private" : undefined);
  const stateLabel =
    country === "GB" ? "Scotland, Wales or Northern Ireland" : (topic?.stateLabel ?? "Statewide policy");

  return [
    institution && { value: "institution", label: institution, description: "Its own leaders decide" },
    offered("local", !topic?.noLocalGovernment) && {
      value: "local",
      label: "Local issue",
      description: place?.level === "city" ? `Officials in ${place.name}` : "Your mayor or council",
    },
    offered("state", hasState) && {
      value: "state",
      label: stateLabel,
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
