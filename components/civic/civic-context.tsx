import { ChevronDown, MapPin } from "lucide-react";
import { useId, useState } from "react";
import { t } from "@/lib/client/text/t";
import type { Option } from "@/lib/protocol/question";
import { PlaceQuestion } from "../card/place-question";
import { Button } from "../ui/button";
import { cx } from "../ui/cx";
import { ErrorNotice } from "../ui/error-notice";
import { Field, inputClass } from "../ui/field";
import { scopeLabels, targetLabels } from "./civic-labels";
import { useCivicEdit, type CivicPartProps } from "./use-civic-edit";

/** Where, at what level and at whom the complaint was taken to be aimed. Changing one finds the offices again. */
export function CivicContext({ id, draft }: CivicPartProps) {
  const { detected_location, detected_scope, detected_target_type } = draft.inferred_context;
  const edit = useCivicEdit(id);
  const labelId = useId();
  const [isPicking, setPicking] = useState(false);
  const [place, setPlace] = useState<Option>();
  const pending = edit.isPending ? edit.variables : {};
  const noPlace = detected_scope === "national" ? t("place.nationwide") : t("civic.place.add");

  const select = (label: string, key: "scope" | "target_type", value: string, labels: Record<string, string>) => (
    <Field label={label}>
      {(control) => (
        <select
          {...control}
          value={pending[key] ?? value}
          onChange={(event) => edit.mutate({ [key]: event.target.value })}
        >
          {Object.entries(labels).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );

  return (
    <div>
      <div className="grid grid-cols-[5fr_6fr] gap-3 sm:grid-cols-[3fr_2fr_2fr]">
        <div className="flex min-w-0 flex-col gap-1.5 max-sm:col-span-2">
          <span id={labelId} className="text-sm font-medium">
            {t("civic.place.label")}
          </span>
          <button
            type="button"
            id={`${labelId}-value`}
            aria-labelledby={`${labelId} ${labelId}-value`}
            aria-expanded={isPicking}
            className={cx(inputClass, "flex items-center gap-2")}
            onClick={() => setPicking(!isPicking)}
          >
            <span className="grow truncate text-start">{detected_location ?? noPlace}</span>
            <ChevronDown className="-me-1 size-4 shrink-0 text-muted" aria-hidden />
          </button>
        </div>
        {select(t("civic.scope.label"), "scope", detected_scope, scopeLabels())}
        {select(t("civic.target.label"), "target_type", detected_target_type, targetLabels())}
      </div>
      {isPicking && (
        <div className="flex flex-col gap-2.5 rounded-xl bg-panel p-3">
          <PlaceQuestion labelId={labelId} options={[]} choice={place} isCivic onChange={setPlace} />
          <Button
            variant="primary"
            className="self-start"
            disabled={!place?.value.trim()}
            busy={edit.isPending}
            onClick={() => edit.mutate({ location: place?.value }, { onSuccess: () => setPicking(false) })}
          >
            {t("civic.place.use")}
          </Button>
        </div>
      )}
      {draft.offer_town && !isPicking && (
        <Button size="sm" className="self-start" onClick={() => setPicking(true)}>
          <MapPin aria-hidden />
          {t("civic.place.add_town")}
        </Button>
      )}
      <ErrorNotice error={edit.error} />
    </div>
  );
}
