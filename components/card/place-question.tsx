import { screenPlaceLabels, type PlaceLabels } from "./place-labels";
import type { NATIONWIDE } from "@/lib/protocol/civic";
import type { Option } from "@/lib/protocol/question";
import { OptionRadios } from "./options";
import { PlacePicker } from "./place-picker";

// The constant's own module would bring zod into the page, so only its type is taken.
const WHOLE_COUNTRY = "nationwide" satisfies typeof NATIONWIDE;

interface Props {
  labelId: string;
  /** Suggested places. */
  options: Option[];
  choice: Option | undefined;
  isCivic: boolean;
  labels?: PlaceLabels;
  onChange: (choice: Option | undefined) => void;
}

export function PlaceQuestion({ labelId, options, choice, isCivic, labels = screenPlaceLabels(), onChange }: Props) {
  const lacksCountry = isCivic && !options.some(({ value }) => value === WHOLE_COUNTRY);
  const suggestions = [...options, ...(lacksCountry ? [{ value: WHOLE_COUNTRY, label: labels.nationwide }] : [])].map(
    ({ value, label }) => ({
      value,
      label,
    }),
  );
  return (
    <>
      <PlacePicker
        aria-labelledby={labelId}
        labels={labels}
        text={choice?.label ?? ""}
        onType={(text) => onChange(text ? { value: text, label: text } : undefined)}
        // Only civic mode knows places by id. A language model needs the name.
        onPick={({ id, display_name }) => onChange({ value: isCivic ? id : display_name, label: display_name })}
      />
      {suggestions.length > 0 && (
        <OptionRadios labelId={labelId} options={suggestions} value={choice?.value} onChange={onChange} />
      )}
    </>
  );
}
