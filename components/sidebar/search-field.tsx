import { Search } from "lucide-react";
import { useEffect, useRef } from "react";
import { useStore } from "@/lib/client/store";
import { t } from "@/lib/client/text/t";
import { searchWanted } from "../shell/panels";

export function SearchField({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  const isWanted = useStore(searchWanted);

  useEffect(() => {
    if (!isWanted) return;
    field.current?.focus();
    // The hidden sidebar of a narrow screen cannot take the focus, and leaves it to the drawer.
    if (document.activeElement !== field.current) return;
    field.current?.select();
    searchWanted.set(false);
  }, [isWanted]);

  return (
    <div className="relative">
      <Search className="pointer-events-none absolute start-2.5 inset-y-0 my-auto size-4 text-muted" aria-hidden />
      <input
        ref={field}
        type="search"
        aria-label={t("sidebar.search")}
        placeholder={t("sidebar.search")}
        maxLength={500}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="h-9 w-full rounded-lg ps-9 pe-2 text-sm -outline-offset-2 transition-colors placeholder:text-ink hover:bg-hover focus:bg-raised focus:text-base focus:placeholder:text-muted sm:focus:text-sm"
      />
    </div>
  );
}
