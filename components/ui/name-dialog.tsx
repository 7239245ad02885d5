import { useState } from "react";
import { t } from "@/lib/client/text/t";
import { LIMITS } from "@/lib/protocol/limits";
import { Field } from "./field";
import { FormDialog } from "./form-dialog";

interface Props {
  title: string;
  initial?: string;
  submitLabel: string;
  onSubmit: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ initial = "", onSubmit, ...props }: Props) {
  const [name, setName] = useState(initial);
  return (
    <FormDialog {...props} canSubmit={name.trim() !== ""} onSubmit={() => onSubmit(name.trim())}>
      <Field label={t("common.name")}>
        {(control) => (
          <input
            {...control}
            dir="auto"
            value={name}
            maxLength={LIMITS.titleChars}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setName(event.target.value)}
          />
        )}
      </Field>
    </FormDialog>
  );
}
