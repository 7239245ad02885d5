import { NATIONWIDE } from "@/lib/protocol/civic";
import type { Question } from "@/lib/protocol/question";
import { type Area, countryInSentence } from "../places/area";
import { cityAndState } from "../places/city-and-state";
import { labelApart } from "../places/label-apart";
import { fold } from "../text/fold";
import { quote } from "../text/quote";

interface Asked {
  country: string;
  /** The likeliest first. */
  suggestions: Area[];
  /** The one to take if the question is skipped. */
  guess: Area | null;
  /** The name that the suggestions all go by. */
  written?: string;
  /** A place that was not found. */
  unknown?: string;
}

function wording({ suggestions, written, unknown }: Asked): Pick<Question, "question" | "why" | "plain"> {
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
  if (written && suggestions.length > 1) {
    const name = suggestions.find((area) => fold(area.name) === fold(written))?.name ?? written;
    return {
      question: `Which ${name} do you mean?`,
      why: "Several places share that name, and each has its own officials.",
      plain: `There is more than one ${name}. Which state or country is yours in?`,
    };
  }
  return {
    question: "Where is this happening?",
    why: "Each town and state has its own officials, so the place decides who gets your message.",
    plain: "Which town, county or state is this about? Choose Nationwide if it is about the whole country.",
  };
}

export function locationQuestion(asked: Asked): Question {
  const preselected = asked.guess?.id ?? null;
  const labels = labelApart(asked.suggestions);
  return {
    id: "location",
    type: "location_picker",
    ...wording(asked),
    options: [
      ...asked.suggestions.map(({ id, name }, at) => ({ value: id, label: labels[at] ?? name })),
      { value: NATIONWIDE, label: "Nationwide", description: `All of ${countryInSentence(asked.country)}` },
    ],
    preselected,
    required: preselected === null,
    fact: "place",
  };
}
