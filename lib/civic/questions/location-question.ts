import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Question } from "@/lib/protocol/question";
import { type Area, countryInSentence, displayName } from "../places/area";
import { cityAndState } from "../places/city-and-state";
import { quote } from "../text/quote";

interface Asked {
  country: string;
  /** The likeliest first. */
  suggestions: Area[];
  /** A typed place that was not found. */
  unknown?: string;
}

function wording({ suggestions, unknown }: Asked): Pick<Question, "question" | "why" | "plain"> {
  const [first] = suggestions;
  if (unknown !== undefined) {
    return {
      question: `I could not find ${quote(unknown)}. Where is this happening?`,
      why: "I need a place that I know in order to name its offices.",
      plain: "Which town, county or state is it? The nearest larger town will do, or choose Nationwide.",
    };
  }
  const pair = cityAndState(suggestions);
  if (pair) {
    return {
      question: `Which ${pair.state.name} do you mean?`,
      why: "The city and the region around it share that name, and each has its own officials.",
      plain: `Is this about the city alone, or about the whole of ${pair.state.name}?`,
    };
  }
  if (first && suggestions.length > 1) {
    return {
      question: `Which ${first.name} do you mean?`,
      why: "Several places share that name, and each has its own officials.",
      plain: `There is more than one ${first.name}. Which state or country is yours in?`,
    };
  }
  return {
    question: "Where is this happening?",
    why: "Each town and state has its own officials, so the place decides who gets your message.",
    plain: "Which town, county or state is this about? Choose Nationwide if it is about the whole country.",
  };
}

export function locationQuestion(asked: Asked): Question {
  const preselected = asked.unknown === undefined ? (asked.suggestions[0]?.id ?? null) : null;
  return {
    id: "location",
    type: "location_picker",
    ...wording(asked),
    options: [
      ...asked.suggestions.map((area) => ({ value: area.id, label: displayName(area) })),
      { value: NATIONWIDE, label: "Nationwide", description: `All of ${countryInSentence(asked.country)}` },
    ],
    preselected,
    required: preselected === null,
    fact: "place",
  };
}
