import { ChevronDown, Cpu } from "lucide-react";
import { viewOnDemand } from "@/lib/client/on-demand";
import { t } from "@/lib/client/text/t";
import { cx } from "../ui/cx";
import { useMenu } from "../ui/use-menu";
import { useModel } from "./use-model";

const ModelPicker = viewOnDemand(async () => (await import("./model-picker")).ModelPicker);

/** `isCompact` leaves a narrow screen's room to the chat's title. */
export function ModelButton({ isCompact }: { isCompact: boolean }) {
  const model = useModel();
  const { trigger, menu } = useMenu(ModelPicker.preload);
  if (!model) return null;
  const name = model.name?.split("/").at(-1) ?? t("model.choose");
  return (
    <>
      <button
        type="button"
        aria-label={t("model.button", { name })}
        {...trigger}
        aria-haspopup="dialog"
        className="flex h-8 max-w-48 shrink-0 items-center rounded-lg px-2 text-sm text-muted transition-colors hover:bg-hover hover:text-ink sm:max-w-64"
      >
        {isCompact && <Cpu className="size-4 sm:hidden" aria-hidden />}
        <span className={cx("flex min-w-0 items-center gap-1", isCompact && "max-sm:hidden")}>
          <span className="truncate">{name}</span>
          <ChevronDown className="size-4 shrink-0" aria-hidden />
        </span>
      </button>
      {menu && <ModelPicker {...menu} current={model.ref} />}
    </>
  );
}
