import { useState } from "react";
import { t } from "@/lib/client/text/t";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/field";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";

export function AddressForm({ id, draft }: CivicPartProps) {
  const edit = useCivicEdit(id);
  const [typed, setTyped] = useState<string>();
  const address = typed ?? draft.address ?? "";
  if (!draft.offer_address && !draft.address) return null;

  return (
    <form
      className="flex flex-col gap-2 rounded-xl bg-panel p-3"
      onSubmit={(event) => {
        event.preventDefault();
        edit.mutate({ address: address.trim() }, { onSuccess: () => setTyped(undefined) });
      }}
    >
      <Field label={t(`civic.address.${draft.offer_address ?? "label"}`)} hint={t("civic.address.hint")}>
        {(control) => (
          <div className="flex gap-2">
            <input {...control} maxLength={300} value={address} onChange={(event) => setTyped(event.target.value)} />
            <Button type="submit" busy={edit.isPending} disabled={address.trim() === (draft.address ?? "")}>
              {draft.address && !address.trim() ? t("common.remove") : t("civic.address.find")}
            </Button>
          </div>
        )}
      </Field>
      <ErrorNotice error={edit.error} />
    </form>
  );
}
