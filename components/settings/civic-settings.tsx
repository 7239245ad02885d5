import { useState } from "react";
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
      <Field label="Home place" hint="Pick one from the list. It is used when a complaint names no place.">
        {({ className, ...control }) => (
          <div className="flex items-start gap-2 *:first:grow">
            <PlacePicker
              {...control}
              text={typed ?? home?.name ?? home?.country_code ?? ""}
              onType={setTyped}
              onPick={({ id, display_name, country_code }) => setHome({ id, name: display_name, country_code })}
            />
            {home && <Button onClick={() => setHome(null)}>Remove</Button>}
          </div>
        )}
      </Field>
      <Switch
        label="Live look-ups"
        hint="Finds your district and who holds it. This sends the address, postcode or place that you enter, also in a complaint, to the US Census geocoder, Congress.gov, postcodes.io, the UK Parliament or OpenStreetMap's Nominatim."
        checked={live_lookups}
        onChange={(checked) => update({ live_lookups: checked })}
      />
      <RosterSettings canUpdate={session.user?.admin === true} />
    </>
  );
}
