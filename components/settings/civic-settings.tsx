import { useState } from "react";
import { t } from "@/lib/client/text/t";
import { PlacePicker } from "../card/place-picker";
import { Button } from "../ui/button";
import { Field } from "../ui/field";
import { Switch } from "../ui/switch";
import { RosterSettings } from "./roster-settings";
import type { SectionProps } from "./section";

export function CivicSettings({ preferences: { home, live_lookups }, session, update }: SectionProps) {
  const [typed, setTyped] = useState<string | null>(null);
  function setHome(place: typeof home) {
    setTyped(null);
    update({ home: place });
  }

  return (
    <>
      <Field label={t("settings.civic.home")} hint={t("settings.civic.home_hint")}>
        {({ className, ...control }) => (
          <div className="flex items-start gap-2 *:first:grow">
            <PlacePicker
              {...control}
              text={typed ?? home?.name ?? home?.country_code ?? ""}
              onType={setTyped}
              onPick={({ id, display_name, country_code }) => setHome({ id, name: display_name, country_code })}
            />
            {home && <Button onClick={() => setHome(null)}>{t("common.remove")}</Button>}
          </div>
        )}
      </Field>
      <Switch
        label={t("settings.civic.lookups")}
        hint={t("settings.civic.lookups_hint")}
        checked={live_lookups}
        onChange={(checked) => update({ live_lookups: checked })}
      />
      <RosterSettings canUpdate={session.user?.admin === true} />
    </>
  );
}
