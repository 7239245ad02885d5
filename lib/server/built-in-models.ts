import { rm } from "node:fs/promises";
import { fileSize } from "@/lib/hub/file-size";
import { createDownloads } from "@/lib/models/embedded/downloads";
import { KNOWN_MODELS } from "@/lib/models/embedded/known-models";
import { fitOf, memoryBytes } from "@/lib/models/embedded/memory";
import { fetchedFiles, modelFile } from "@/lib/models/embedded/model-files";
import { modelSource } from "@/lib/models/embedded/model-source";
import { AppError } from "@/lib/protocol/app-error";
import type { BuiltInAction, BuiltInModel, BuiltInModels } from "@/lib/protocol/built-in-models";
import type { SavedConnections } from "./connections/saved-connections";
import type { BuiltIn } from "./open-built-in";
import { hubOf } from "./open-model";
import type { Settings } from "./settings";

const MAX_ADDED = 30;
const LOCKED = "EMBEDDED_MODEL is set, and the environment wins. Unset it to choose here.";

type Choices = Pick<SavedConnections, "built_in_model" | "built_in_added">;

interface Deps {
  settings: Settings;
  builtIn: BuiltIn;
  saved: () => Choices;
  save: (choices: Partial<Choices>) => Promise<void>;
}

/** The models that can run on this computer, and the admin's control over them. */
export function createBuiltInModels({ settings, builtIn, saved, save }: Deps) {
  const { MODEL_DIR: modelDir, EMBEDDED_MODEL: locked } = settings;
  const downloads = createDownloads({ modelDir, hub: hubOf(settings) });
  const isInUse = (source: string) => source === builtIn.source();
  const fileOf = (source: string) => modelFile(modelSource(source), modelDir);
  const sources = () =>
    locked
      ? [locked]
      : [...new Set([...KNOWN_MODELS.map(({ source }) => source), ...saved().built_in_added, builtIn.source()])];

  async function describe(source: string): Promise<BuiltInModel> {
    const known = KNOWN_MODELS.find((model) => model.source === source);
    const file = fileOf(source);
    const status = downloads.state(source) ?? (isInUse(source) ? builtIn.peek().status : undefined) ?? null;
    const size = file
      ? await fileSize(file)
      : (known?.bytes ?? (status?.state === "preparing" ? status.total_bytes : null));
    const isRemovable = saved().built_in_added.includes(source) && !isInUse(source);
    return {
      source,
      name: modelSource(source).name,
      about: known?.about ?? null,
      size_bytes: size,
      fit: size === null ? null : fitOf(size, memoryBytes()),
      in_use: isInUse(source),
      downloaded: file !== undefined,
      can_delete: isRemovable || fetchedFiles(modelSource(source), modelDir).length > 0,
      status,
    };
  }

  async function list(): Promise<BuiltInModels> {
    const { facts } = builtIn.peek();
    return {
      models: await Promise.all(sources().map(describe)),
      locked: locked !== undefined,
      memory_bytes: memoryBytes(),
      running: facts ? { context_tokens: facts.contextTokens, gpu: facts.gpu } : null,
    };
  }

  async function add(source: string): Promise<void> {
    if (locked) throw new AppError("conflict", LOCKED);
    // The page may not name a file on the server.
    if (modelSource(source).kind !== "hub") {
      throw new AppError("invalid_request", "Give a Hugging Face name, as owner/name or owner/name/file.gguf.");
    }
    // This throws for a name that could not be a file in the model folder.
    fileOf(source);
    if (saved().built_in_added.length >= MAX_ADDED) {
      throw new AppError("conflict", `The list holds ${MAX_ADDED} added models already. Delete one first.`);
    }
    await save({ built_in_added: [...saved().built_in_added, source] });
  }

  async function cancel(source: string): Promise<void> {
    await downloads.cancel(source);
    if (isInUse(source) && builtIn.peek().status?.state === "preparing" && !fileOf(source)) await builtIn.pause();
  }

  const actions: Record<BuiltInAction["action"], (source: string) => Promise<void>> = {
    cancel,
    async download(source) {
      // The default depends on what is on disk, and a download is not yet a choice.
      if (!locked && !saved().built_in_model) await save({ built_in_model: builtIn.source() });
      const own = isInUse(source) ? builtIn.peek().status : undefined;
      if (!own) downloads.start(source);
      if (own?.state !== "failed") return;
      await builtIn.rest();
      builtIn.state();
    },
    async use(source) {
      if (isInUse(source)) return;
      if (!fileOf(source)) throw new AppError("conflict", "This model is not downloaded yet. Download it first.");
      await save({ built_in_model: source });
      await builtIn.rest();
    },
    async delete(source) {
      await downloads.cancel(source);
      const files = fetchedFiles(modelSource(source), modelDir);
      if (isInUse(source) && files.length > 0) await builtIn.pause();
      for (const file of files) await rm(file, { force: true });
      await save({ built_in_added: saved().built_in_added.filter((each) => each !== source || isInUse(each)) });
    },
  };

  return {
    list,
    async act({ action, source }: BuiltInAction): Promise<BuiltInModels> {
      if (!sources().includes(source)) {
        if (action !== "download") throw new AppError("not_found", "There is no such model. It may have been deleted.");
        await add(source);
      }
      await actions[action](source);
      return list();
    },
    close: downloads.close,
  };
}
