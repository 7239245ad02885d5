import { t } from "@/lib/client/text/t";
import { LIMITS } from "@/lib/protocol/limits";
import { Field } from "../ui/field";

interface Props {
  label: string;
  /** A password that is being chosen, and not one that is being checked. */
  isNew?: boolean;
  value: string;
  onChange: (value: string) => void;
}

export function PasswordField({ label, isNew, value, onChange }: Props) {
  return (
    <Field label={label} hint={isNew && t("password.least", { count: LIMITS.minPasswordChars })}>
      {(control) => (
        <input
          {...control}
          type="password"
          required
          autoComplete={isNew ? "new-password" : "current-password"}
          minLength={isNew ? LIMITS.minPasswordChars : undefined}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}
