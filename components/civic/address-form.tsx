import { useState } from "react";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/field";
import { ADDRESS_KINDS } from "./civic-labels";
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
      <Field
        label={draft.offer_address ? ADDRESS_KINDS[draft.offer_address] : "Address"}
        hint="It finds your own district, which a town's name cannot."
      >
        {(control) => (
          <div className="flex gap-2">
            <input {...control} maxLength={300} value={address} onChange={(event) => setTyped(event.target.value)} />
            <Button type="submit" busy={edit.isPending} disabled={address.trim() === (draft.address ?? "")}>
              {draft.address && !address.trim() ? "Remove" : "Find"}
            </Button>
          </div>
        )}
      </Field>
      <ErrorNotice error={edit.error} />
    </form>
  );
}
