import { Autocomplete } from "@base-ui/react/autocomplete";
import { keepPreviousData, queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import { MapPin } from "lucide-react";
import { useState } from "react";
import { requestJson } from "@/lib/client/request";
import { useDebounced } from "@/lib/client/use-debounced";
import { ENGLISH_LABELS } from "@/lib/protocol/card-labels";
import { screenPlaceLabels, type PlaceLabels } from "./place-labels";
import type { Place } from "@/lib/protocol/civic";
import { cx } from "../ui/cx";
import { inputClass } from "../ui/field";

const MOST_SHOWN = 6;

/** The whole world is searched: a complaint or a question need not be about the country that one lives in. */
const placesQuery = (q: string) =>
  queryOptions({
    queryKey: ["locations", q],
    queryFn: ({ signal }) =>
      requestJson<{ locations: Place[] }>(`/api/locations?${new URLSearchParams({ q })}`, { signal }),
  });

interface Props {
  id?: string;
  "aria-labelledby"?: string;
  "aria-describedby"?: string;
  text: string;
  labels?: PlaceLabels;
  onType: (text: string) => void;
  onPick: (place: Place) => void;
}

/** The list is part of the page and no popup, since a popup hides the rest of the page from a screen reader. */
export function PlacePicker({ text, labels = screenPlaceLabels(), onType, onPick, ...input }: Props) {
  const client = useQueryClient();
  const [typed, setTyped] = useState<string | null>(null);
  const isSearching = typed === text && text.trim() !== "";
  const q = useDebounced(isSearching ? text.trim() : "", 80);
  const search = useQuery({
    ...placesQuery(q),
    enabled: q !== "",
    placeholderData: q ? keepPreviousData : undefined,
  });
  const places = (isSearching && search.data?.locations.slice(0, MOST_SHOWN)) || [];
  const isListed = places.length > 0;

  function status(): string {
    if (!isSearching) return "";
    if (search.error) return search.error.message;
    if (isListed) return `${labels.places}: ${places.length}`;
    return search.data && !search.isFetching ? labels.no_place : labels.searching;
  }

  return (
    <Autocomplete.Root
      inline
      open
      mode="none"
      items={places}
      itemToStringValue={(place) => place.display_name}
      value={text}
      onValueChange={(value, { reason }) => {
        if (reason === "item-press" || reason === "escape-key") return;
        setTyped(value);
        onType(value);
      }}
    >
      <div>
        <div className="relative">
          <MapPin
            className="pointer-events-none absolute start-3 top-1/2 size-4 -translate-y-1/2 text-muted"
            aria-hidden
          />
          <Autocomplete.Input
            {...input}
            aria-expanded={isListed}
            placeholder={labels.place_hint}
            maxLength={200}
            className={cx(inputClass, "ps-9")}
            // The server reads its gazetteer on first use, which can happen while the person types.
            onFocus={() => void client.prefetchQuery({ ...placesQuery("a"), staleTime: Infinity })}
            onKeyDown={(event) => {
              if (event.key !== "Escape" || !isListed) return;
              event.stopPropagation();
              setTyped(null);
            }}
          />
        </div>
        <Autocomplete.List
          aria-label={labels.places}
          hidden={!isListed}
          className="mt-1.5 rounded-xl border bg-raised p-1 shadow-card"
        >
          {(place: Place) => (
            <Autocomplete.Item
              key={place.id}
              value={place}
              onClick={() => {
                setTyped(null);
                onPick(place);
              }}
              className="flex cursor-pointer items-baseline justify-between gap-3 rounded-lg px-2.5 py-1.5 text-sm data-highlighted:bg-hover"
            >
              {place.display_name} {/* The gazetteer names its levels only in English. */}
              {labels.places === ENGLISH_LABELS.places && (
                <span className="text-xs text-muted capitalize">{place.level}</span>
              )}
            </Autocomplete.Item>
          )}
        </Autocomplete.List>
        <p role="status" className={isListed || !isSearching ? "sr-only" : "mt-1.5 text-[0.8125rem] text-muted"}>
          {status()}
        </p>
      </div>
    </Autocomplete.Root>
  );
}
