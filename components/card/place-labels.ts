import { t } from "@/lib/client/text/t";

/** A card brings these in its own language. Anywhere else, a place is picked in the screen's. */
export const screenPlaceLabels = () => ({
  place_hint: t("place.hint"),
  places: t("place.list"),
  searching: t("place.searching"),
  no_place: t("place.none"),
  nationwide: t("place.nationwide"),
});

export type PlaceLabels = ReturnType<typeof screenPlaceLabels>;
