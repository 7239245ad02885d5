import { ChevronDown } from "lucide-react";
import { viewOnDemand } from "@/lib/client/on-demand";
import { useMenu } from "../ui/use-menu";
import { useModel } from "./use-model";

const ModelMenu = viewOnDemand(async () => (await import("./model-menu")).ModelMenu);

export function ModelButton() {
  const model = useModel();
  const { trigger, menu } = useMenu(ModelMenu.preload);
  if (!model) return null;
  const name = model.name?.split("/").at(-1) ?? "Choose a model";
  return (
    <>
      <button
        type="button"
        aria-label={`Model: ${name}`}
        {...trigger}
        className="flex h-8 max-w-28 shrink-0 items-center gap-1 rounded-lg px-2 text-sm text-muted transition-colors hover:bg-hover hover:text-ink sm:max-w-64"
      >
        <span className="truncate">{name}</span>
        <ChevronDown className="size-4 shrink-0" aria-hidden />
      </button>
      {menu && <ModelMenu {...menu} current={model.name} />}
    </>
  );
}
