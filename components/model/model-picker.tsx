import { Autocomplete } from "@base-ui/react/autocomplete";
import { Popover } from "@base-ui/react/popover";
import { Check, Settings } from "lucide-react";
import { useState } from "react";
import { errorMessage } from "@/lib/client/api-error";
import { t } from "@/lib/client/text/t";
import { openSettings } from "../shell/panels";
import { Button } from "../ui/button";
import { cx } from "../ui/cx";
import { inputClass } from "../ui/field";
import type { MenuProps } from "../ui/menu";
import { useChooseModel } from "./use-choose-model";
import { useModelGroups, type ModelGroup, type ModelOption } from "./use-model-groups";

/** A router can offer hundreds of models, which would bury the groups below it. */
const MOST_LISTED = { browsing: 8, searching: 50 };

/** The group's models that have every word, with those in use kept in view. */
function matching(group: ModelGroup, search: string, inUse: (string | undefined)[]) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = group.items.filter(({ name }) =>
    words.every((word) => `${group.name} ${name}`.toLowerCase().includes(word)),
  );
  const most = MOST_LISTED[words.length > 0 ? "searching" : "browsing"];
  const items = found.filter(({ ref }, index) => index < most || inUse.includes(ref));
  return { ...group, items, more: found.length - items.length };
}

export function ModelPicker({ current, anchor, onClose }: MenuProps & { current: string }) {
  const { list, groups, error } = useModelGroups(current);
  const choose = useChooseModel();
  const [search, setSearch] = useState("");
  const shown = groups
    .map((group) => matching(group, search, [current, list?.default_model]))
    .filter(({ items }) => items.length > 0);

  function status(): string {
    if (error) return errorMessage(error);
    if (!list || groups.some(({ isLoading }) => isLoading)) return t("model.looking");
    return shown.length === 0 ? t("model.no_match") : "";
  }

  const option = ({ ref, name }: ModelOption) => (
    <Autocomplete.Item
      key={ref}
      value={ref}
      onClick={() => {
        if (ref !== current) choose(ref);
        onClose();
      }}
      className="flex cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-2 data-highlighted:bg-hover"
    >
      <Check className={cx("size-4 shrink-0 text-accent", ref !== current && "invisible")} aria-hidden />
      <bdi className="truncate">{name}</bdi>
      {ref === current && <span className="sr-only">{t("model.in_use")}</span>}
      {ref === list?.default_model && (
        <span className="ms-auto shrink-0 text-xs text-muted"> {t("model.default")}</span>
      )}
    </Autocomplete.Item>
  );

  return (
    <Popover.Root open onOpenChange={(open) => open || onClose()}>
      <Popover.Portal container={anchor.closest<HTMLElement>("main") ?? undefined}>
        <Popover.Positioner anchor={anchor} positionMethod="fixed" align="start" sideOffset={4} className="z-50">
          <Popover.Popup
            aria-label={t("model.list")}
            onKeyDownCapture={(event) => event.key === "Escape" && onClose()}
            className="flex max-h-[min(32rem,var(--available-height))] w-[min(22rem,100vw-1rem)] flex-col gap-1 rounded-xl border bg-raised p-1.5 text-sm shadow-pop outline-none"
          >
            <Autocomplete.Root
              inline
              open
              autoHighlight
              mode="none"
              items={shown.flatMap(({ items }) => items.map(({ ref }) => ref))}
              value={search}
              onValueChange={(value, { reason }) => reason !== "item-press" && setSearch(value)}
            >
              <Autocomplete.Input
                aria-label={t("model.search")}
                aria-expanded={shown.length > 0}
                placeholder={t("model.search")}
                className={cx(inputClass, "shrink-0")}
              />
              <Autocomplete.List
                aria-label={t("model.list")}
                hidden={shown.length === 0}
                className="min-h-0 scroll-shades overflow-y-auto"
              >
                {shown.map(({ id, name, items, more }) => (
                  <Autocomplete.Group key={id}>
                    <Autocomplete.GroupLabel className="flex justify-between gap-3 px-2.5 pt-2 pb-1 text-xs text-muted">
                      <bdi className="truncate font-medium">{name}</bdi>
                      {more > 0 && <span className="shrink-0"> {t("model.more", { count: more })}</span>}
                    </Autocomplete.GroupLabel>
                    {items.map(option)}
                  </Autocomplete.Group>
                ))}
              </Autocomplete.List>
            </Autocomplete.Root>
            <div role="status" className="flex flex-col text-[0.8125rem] wrap-anywhere text-muted *:px-2.5 *:py-1">
              {status() && <p>{status()}</p>}
              {groups.map(({ id, name, error }) => error && <p key={id}>{`${name}: ${errorMessage(error)}`}</p>)}
            </div>
            <Button
              variant="ghost"
              className="justify-start"
              onClick={() => {
                onClose();
                openSettings("model");
              }}
            >
              <Settings aria-hidden />
              {t("model.settings")}
            </Button>
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
