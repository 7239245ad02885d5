import type { TargetType } from "@/lib/protocol/civic";
import type { Option, Question } from "@/lib/protocol/question";
import type { Reading } from "../inference/reading";
import { PARTY_LABELS } from "./party-labels";

function targetOptions({ topic, target }: Reading): Option[] {
  const { company, institution } = PARTY_LABELS[topic] ?? {};
  const fitted = Boolean(company ?? institution);
  const options: (Option & { value: TargetType; fits: boolean })[] = [
    {
      value: "government",
      label: "Government officials",
      description: "Those who make and enforce the rules",
      fits: true,
    },
    {
      value: "corporate",
      label: company ?? "Corporate executives",
      description: "Those who own or run the business",
      fits: !fitted || Boolean(company),
    },
    {
      value: "institutional",
      label: institution ?? "Institutional leaders",
      description: "Those who run a university, hospital or school",
      fits: !fitted || Boolean(institution),
    },
    { value: "other", label: "Other", description: "A union, an association or a charity", fits: true },
  ];
  return options.filter(({ value, fits }) => fits || value === target.value).map(({ fits, ...option }) => option);
}

export const targetQuestion = (reading: Reading): Question => ({
  id: "target_type",
  type: "single_choice",
  question: "Who should act on this?",
  options: targetOptions(reading),
  preselected: reading.target.value,
  required: false,
  why: "Officials can change the rules, while a business or an institution can change only what it does itself.",
  plain: "Who do you want to read your message: the government, or those who run the organisation?",
});
