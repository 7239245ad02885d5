import { existsSync } from "node:fs";
import { defaultSource } from "@/lib/models/embedded/default-source";
import { modelSource } from "@/lib/models/embedded/model-source";
import { prepareModelFile } from "@/lib/models/embedded/prepare-model-file";
import { AppError, isAppError } from "@/lib/protocol/app-error";
import { BUILT_IN, splitModelRef } from "@/lib/protocol/model-ref";
import { readConnections, type SavedConnections } from "@/lib/server/connections/saved-connections";
import { createLogger } from "@/lib/server/create-logger";
import { hubOf, openEmbedded, openServer, serverInEnvironment, type ServerChoice } from "@/lib/server/open-model";
import { routeRequests } from "@/lib/server/route-requests";
import { refuseOpenNetwork, type Settings } from "@/lib/server/settings";
import { openDatabase } from "@/lib/store/open-database";
import { checkSqlite } from "@/lib/store/sqlite/back-up-sqlite";
import { sqliteFile } from "@/lib/store/sqlite/open-sqlite";

const logger = createLogger("silent");
const ANSWER_TIMEOUT_MS = 120_000;

/** Prints what `check` found, or why it failed. */
async function report(name: string, check: () => string | Promise<string>): Promise<boolean> {
  try {
    console.log(`ok      ${name}: ${await check()}`);
    return true;
  } catch (error) {
    console.log(`FAILED  ${name}: ${isAppError(error) ? error.message : String(error)}`);
    process.exitCode = 1;
    return false;
  }
}

/** A check should not fetch a gigabyte, so it stops as soon as the hub has agreed to send one. */
async function isDownloaded(settings: Settings, source: string): Promise<boolean> {
  const stop = new AbortController();
  try {
    await prepareModelFile(modelSource(source), {
      modelDir: settings.MODEL_DIR,
      hub: hubOf(settings),
      signal: stop.signal,
      report: (step, _, totalBytes) => step === "downloading" && totalBytes && stop.abort(),
    });
    return true;
  } catch (error) {
    if (stop.signal.aborted) return false;
    throw error;
  }
}

async function checkModel(
  settings: Settings,
  server: ServerChoice | undefined,
  chosen?: string | null,
): Promise<string> {
  const source = settings.EMBEDDED_MODEL ?? chosen ?? defaultSource(settings.MODEL_DIR);
  if (!server && !(await isDownloaded(settings, source)))
    return "the embedded model can be downloaded, and will be on the first start";
  const model = server ? openServer(settings, server, logger) : openEmbedded(settings, source, logger);
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  try {
    const names = server && !server.model ? await model.listModels() : [];
    if (names.length > 1)
      return `${model.info().destination} has ${names.length} models, and each person picks one on the page`;
    for await (const event of model.stream({
      messages: [{ role: "user", content: "Say hi." }],
      maxTokens: 16,
      signal,
    })) {
      if (event.type !== "waiting") break;
    }
    return `${model.info().name} answers, on ${model.info().destination ?? "this computer"}`;
  } catch (error) {
    throw signal.aborted ? new AppError("model_failed", "The model gave no answer in two minutes.") : error;
  } finally {
    await model.close();
  }
}

export async function doctor(read: () => Settings): Promise<void> {
  const valid = await report("settings", () => {
    const settings = read();
    refuseOpenNetwork(settings);
    return `${settings.HOST}:${settings.PORT}, ${settings.AUTH === "accounts" ? "with accounts" : "one local user"}`;
  });
  if (!valid) return;

  const settings = read();
  await routeRequests(settings);
  const proxy = settings.HTTPS_PROXY ?? settings.HTTP_PROXY;
  if (proxy) await report("proxy", () => `requests go through ${new URL(proxy).host}, apart from NO_PROXY`);
  const file = sqliteFile(settings.DATA_DIR);
  let saved: SavedConnections | undefined;
  await report("database", async () => {
    const found = settings.DATABASE_URL
      ? "PostgreSQL"
      : `${file}, ${existsSync(file) ? checkSqlite(file) : 0} conversations`;
    const database = await openDatabase({ dataDir: settings.DATA_DIR, databaseUrl: settings.DATABASE_URL }, logger);
    saved = await readConnections(settings, database).finally(() => database.close());
    return `${found}, up to date`;
  });
  const servers = saved?.servers ?? [serverInEnvironment(settings)].filter((server) => server !== undefined);
  for (const server of servers) await report("model", () => checkModel(settings, server));
  const isBuiltInUsed = servers.length === 0 || splitModelRef(saved?.default_model ?? "").connection === BUILT_IN;
  if (isBuiltInUsed) await report("model", () => checkModel(settings, undefined, saved?.built_in_model));
}
