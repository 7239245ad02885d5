import { tmpdir } from "node:os";
import { createAnswerRunner } from "@/lib/chat/answers/answer-runner";
import { watchOrphans } from "@/lib/chat/answers/watch-orphans";
import type { ChatDeps } from "@/lib/chat/chat-deps";
import { createChat, type Chat } from "@/lib/chat/create-chat";
import { createDetector } from "@/lib/clarification/gaps/create-detector";
import { createReplyReader } from "@/lib/clarification/replies/create-reply-reader";
import { createEncoder } from "@/lib/encoder/create-encoder";
import { createFiles, type Files } from "@/lib/files/create-files";
import { createGateway, type Gateway } from "@/lib/gateway/create-gateway";
import { createInsights } from "@/lib/insights/create-insights";
import { toAppError } from "@/lib/protocol/app-error";
import type { Session, User } from "@/lib/protocol/session";
import { createRetriever } from "@/lib/retrieval/create-retriever";
import { readerDownload } from "@/lib/retrieval/reader-download";
import { describeError } from "@/lib/runtime/describe-error";
import { every } from "@/lib/runtime/every";
import type { Logger } from "@/lib/runtime/logger";
import { version } from "@/lib/runtime/version";
import { openDatabase } from "@/lib/store/open-database";
import { upkeepQueries } from "@/lib/store/queries/upkeep";
import { storeFor, type Store } from "@/lib/store/store";
import { storeCheck } from "@/lib/store/store-check";
import { readServerConfig, type ServerConfig } from "@/lib/tools/mcp/server-config";
import { webToolsets } from "@/lib/tools/web/web-toolsets";
import { createTransfer, type Transfer } from "@/lib/transfer/create-transfer";
import { checkHealth } from "./check-health";
import { createModelServer } from "./model-server";
import { openAccounts } from "./open-accounts";
import { openCivic } from "./open-civic";
import { hubOf } from "./open-model";
import { personalDeps } from "./personal-deps";
import type { Settings } from "./settings";
import { createToolServers } from "./tool-servers";
import { warmUp } from "./warm-up";

const UPKEEP_MS = 15_000;
/** How long a running answer may go on after SIGTERM. */
const GRACE_MS = 3000;

/** What a route can reach for the person who called it. */
export interface Caller {
  user: User;
  store: Store;
  chat: Chat;
  gateway: Gateway;
  files: Files;
  transfer: Transfer;
}

/** The composition root: the one place that picks the store and the models, and hands them to everything else. */
export async function createServices(settings: Settings, logger: Logger) {
  const mcpConfig = settings.MCP_CONFIG ? readServerConfig(settings.MCP_CONFIG) : new Map<string, ServerConfig>();
  const database = await openDatabase({ dataDir: settings.DATA_DIR, databaseUrl: settings.DATABASE_URL }, logger);
  const encoder = createEncoder({
    onFailure: (cause) => logger.warn({ cause }, "The encoder is off, so Askback asks less."),
  });
  const accounts = await openAccounts(settings, database, logger);
  const { model, ...modelServer } = await createModelServer(settings, database, logger);
  const insights = createInsights({ database, logger, accounts: settings.AUTH === "accounts" });
  const checkStore = storeCheck(database);
  const answers = createAnswerRunner(database, logger);
  const web = webToolsets(settings);
  const toolServers = await createToolServers(mcpConfig, database, logger);
  const reader = readerDownload({ modelDir: settings.MODEL_DIR, hub: hubOf(settings), logger });
  const retriever = createRetriever({ encoder, logger, reader: settings.ENABLE_PASSAGE_READER ? reader : undefined });
  const deps: ChatDeps = {
    model,
    quickModel: modelServer.quickModel,
    insights,
    answers,
    logger,
    retriever,
    civic: openCivic(settings, encoder, model, logger),
    replies: createReplyReader({ encoder, model }),
    detector: createDetector({
      encoder,
      threshold: settings.CLARIFICATION_AMBIGUITY_THRESHOLD,
      minQueryLength: settings.CLARIFICATION_MIN_QUERY_LENGTH,
    }),
    tools: { toolsets: () => [...web, ...toolServers.toolsets()], timeoutMs: settings.TOOL_TIMEOUT_SECONDS * 1000 },
    asking: { enabled: settings.ENABLE_CLARIFICATION_LOOP, useLlm: settings.CLARIFICATION_USE_LLM },
  };

  // The system's temporary folder is often in memory, so an upload waits beside the database where there is one.
  const tempDir = settings.DATABASE_URL ? tmpdir() : settings.DATA_DIR;

  function reportError(error: unknown): void {
    if (toAppError(error).status >= 500) logger.error({ error: describeError(error) }, "Something failed");
  }
  encoder
    .settled()
    .then(() => warmUp(deps))
    .catch(reportError);
  const stopWatching = await watchOrphans(database, answers, insights, logger);
  // The refresh catches up with a change of model server whose signal was missed.
  const stopUpkeep = every(
    UPKEEP_MS,
    () => Promise.all([upkeepQueries(database).purge(), modelServer.refresh(), toolServers.refresh()]),
    reportError,
  );

  return {
    accounts,
    insights,
    model,
    modelServer,
    toolServers,
    civic: deps.civic,
    version,
    reportError,
    encoderState: () => encoder.state(),
    health: () => checkHealth(checkStore, model, encoder),

    session: async (headers: Headers): Promise<Session> => ({
      ...(await accounts.describe(headers)),
      asking_enabled: deps.asking.enabled,
      version,
    }),

    callerFor(user: User): Caller {
      const store = storeFor(database, user.id);
      const own = personalDeps(deps, encoder, store);
      return {
        user,
        store,
        chat: createChat(own, store),
        gateway: createGateway(own, store),
        files: createFiles(store),
        transfer: createTransfer(database, store, tempDir),
      };
    },

    finishAnswers: () => answers.close(GRACE_MS),

    async close(): Promise<void> {
      retriever.close();
      await Promise.all([
        stopUpkeep(),
        stopWatching(),
        insights.close(),
        model.close(),
        toolServers.close(),
        encoder.close(),
      ]);
      await database.close();
    },
  };
}

export type Services = Awaited<ReturnType<typeof createServices>>;
