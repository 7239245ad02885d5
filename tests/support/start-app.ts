import { variables } from "@/lib/server/settings";
import { apiClient } from "./api-client";
import { launchServer, type Env } from "./launch-server";
import { startMockOpenAi } from "./mock-openai";
import { freshLocation } from "./test-database";

interface AppOptions {
  env?: Env;
  mock?: Parameters<typeof startMockOpenAi>[0];
  /** A PostgreSQL server, or null for SQLite. The default is TEST_DATABASE_URL. */
  postgres?: string | null;
}

/** The built app on an empty store, with a mock model. Nothing leaves this computer. */
export async function startApp(options: AppOptions = {}) {
  const [mock, location] = await Promise.all([startMockOpenAi(options.mock), freshLocation(options.postgres)]);
  const nowhere = `${mock.url}/nowhere`;
  const civicUrls = Object.keys(variables.shape).filter((name) => /^CIVIC_.+_URL$/.test(name));
  const env: Env = {
    DATA_DIR: location.dataDir,
    DATABASE_URL: location.databaseUrl,
    OPENAI_BASE_URL: mock.url,
    ...Object.fromEntries(civicUrls.map((name) => [name, nowhere])),
    HF_ENDPOINT: nowhere,
    MODEL_DIR: `${location.dataDir}/models`,
    ...options.env,
  };
  let server = await launchServer(env);
  const { url } = server;

  return {
    url,
    env,
    mock,
    api: apiClient(url),
    dataDir: location.dataDir,
    server: () => server,
    /** Stops it with `signal`, and starts it again on the same port and store. */
    async restart({ signal, env: more }: { signal?: NodeJS.Signals; env?: Env } = {}) {
      await server.stop(signal);
      server = await launchServer({ ...env, PORT: new URL(url).port, ...more });
    },
    async close() {
      await server.stop("SIGKILL");
      await Promise.all([mock.close(), location.remove()]);
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;
