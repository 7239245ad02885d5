import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { createInsights } from "@/lib/insights/create-insights";
import type { RequestEvent } from "@/lib/insights/insights-port";
import { insightsQuerySchema } from "@/lib/protocol/insights";
import type { Question } from "@/lib/protocol/question";
import { openTestDatabase, silentLogger } from "../support/test-database";

export const DAY = 86_400_000;
export const NOON = Date.parse("2026-03-10T12:00:00Z");
export const KIND = "several_senses";

export const question = (term = "Mercury", labels = ["The planet", "The element", "The god"]): Question => ({
  id: "sense",
  question: `Which ${term} do you mean?`,
  plain: `Several things are called "${term}".`,
  type: "chips",
  options: labels.map((label) => ({ value: label.slice(4), label })),
  preselected: "planet",
  required: false,
});

type Of<Type> = Partial<RequestEvent & { type: Type }>;

export const request = (more: Of<"request"> = {}): RequestEvent => ({
  type: "request",
  mode: "chat",
  outcome: "answered",
  arm: null,
  ...more,
});
export const asked = (more: Of<"request"> = {}) => request({ outcome: "asked", kind: KIND, ...more });
export const reply = (more: Of<"reply"> = {}): RequestEvent => ({
  type: "reply",
  kind: KIND,
  mode: "chat",
  intent: "OPTION_SELECTED",
  decidedBy: "click",
  outcome: "answered",
  wayOut: false,
  answers: [],
  ...more,
});
export const chose = (value: string, about = question(), more: Of<"reply"> = {}) =>
  reply({ answers: [{ question: about, values: [value], text: value }], ...more });
export const skip = (more: Of<"reply"> = {}) => reply({ intent: "SKIP", outcome: "skipped", ...more });
export const meta = (more: Of<"reply"> = {}) =>
  reply({ intent: "META", outcome: null, decidedBy: "meta_phrase", ...more });

/** An empty store for each test, with a clock that moves only when it is told to. */
export function useInsights() {
  let servers: ReturnType<typeof createInsights>[] = [];

  const world = {
    time: NOON,
    database: undefined as Awaited<ReturnType<typeof openTestDatabase>>,
    insights: undefined as ReturnType<typeof createInsights>,

    server(options: Partial<Parameters<typeof createInsights>[0]> = {}) {
      const defaults = { database: world.database, logger: silentLogger, accounts: false, now: () => world.time };
      servers.push(createInsights({ ...defaults, ...options }));
      return servers.at(-1);
    },

    /** One request's story. A number is a wait in seconds. */
    play(steps: (RequestEvent | number)[], { owner = "local", id = randomUUID() as string, on = world.insights } = {}) {
      for (const step of steps) {
        if (typeof step === "number") world.time += step * 1000;
        else on.record(owner, id, step);
      }
      return id;
    },

    report: (query = {}, id = "local", on = world.insights) =>
      on.report({ id, admin: id === "local" }, insightsQuerySchema.parse(query)),

    async addAccount(id: string, { dialect, db } = world.database) {
      const time = new Date(NOON).toISOString();
      const emailVerified = dialect === "sqlite" ? 0 : false;
      const user = { id, name: id, email: `${id}@example.com`, emailVerified, createdAt: time, updatedAt: time };
      await db.withTables<{ auth_users: typeof user }>().insertInto("auth_users").values(user).execute();
    },

    async rows() {
      const tables = ["insight_owners", "insight_requests", "insight_tallies"] as const;
      return (await Promise.all(tables.map((name) => world.database.db.selectFrom(name).selectAll().execute()))).flat();
    },
  };

  beforeAll(async () => void (world.database = await openTestDatabase()));
  beforeEach(() => {
    world.time = NOON;
    world.insights = world.server();
  });
  afterEach(async () => {
    await Promise.all(servers.map((server) => server.close()));
    servers = [];
    for (const table of ["insight_owners", "settings", "auth_users"]) {
      await sql`delete from ${sql.table(table)}`.execute(world.database.db);
    }
  });
  afterAll(() => world.database.close());
  return world;
}
