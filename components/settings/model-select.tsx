import type { ModelGroup } from "../model/use-model-groups";
import { Field } from "../ui/field";

interface Props {
  label: string;
  hint: string;
  groups: ModelGroup[];
  /** `connection/model`, or null for `none`. */
  value: string | null;
  /** What no choice is called. */
  none: string | undefined;
  onChange: (value: string | null) => void;
}

export function ModelSelect({ label, hint, groups, value, none, onChange }: Props) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select {...control} value={value ?? ""} onChange={(event) => onChange(event.target.value || null)}>
          {none && <option value="">{none}</option>}
          {groups.map(({ id, name, items }) => (
            <optgroup key={id} label={name}>
              {items.map((item) => (
                <option key={item.ref} value={item.ref}>
                  {item.name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}
