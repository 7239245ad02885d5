import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { sharedRateLimiter } from "@/lib/accounts/rate-limiter";
import { openDatabase } from "@/lib/store/open-database";
import { signUp } from "../support/accounts";
import { runCli } from "../support/launch-server";
import { createHold } from "../support/mock-openai";
import { startPostgres } from "../support/postgres-cluster";
import { startApp } from "../support/start-app";
import { freshLocation, openTestDatabase, silentLogger } from "../support/test-database";
import { converse, messagesOf } from "../support/use-app";

test("while PostgreSQL restarts, a send says why it cannot, and an answer that ends meanwhile is kept", async () => {
  const postgres = await startPostgres();
  const app = await startApp({ postgres: postgres.url });
  onTestFinished(() => app.close().finally(postgres.close));
  const { hold, release } = createHold();
  app.mock.enqueue({ text: "One two three", hold });
  const stream = await app.api.stream("/api/chat", { message: "Explain how tides work" });
  await stream.until("delta");

  await postgres.stop();
  expect(await app.api.post("/api/chat", { message: "hi" })).toMatchObject({
    status: 503,
    text: expect.stringContaining("PostgreSQL cannot be reached"),
  });
  expect((await app.api.get("/api/health")).status).toBe(503);
  release();
  await postgres.start();

  const { conversation_id } = (await stream.end()).data;
  expect((await messagesOf(app, conversation_id))[1]).toMatchObject({ content: "One two three", status: "complete" });
  expect((await app.api.chat({ conversation_id, message: "hi" })).message.status).toBe("complete");
});

test("with a private authority, sslmode means what it does to psql, and each refusal says what to do", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close().then(() => {}));
  const open = (query) =>
    openDatabase({ dataDir: "", databaseUrl: `${postgres.url}?${query}` }, silentLogger).then(
      (database) => database.close().then(() => "opened"),
      (error) => error.message,
    );
  expect(await open("sslmode=require")).toContain("does not offer TLS");

  const authority = `sslrootcert=${await postgres.useTls("db.example.test")}`;
  expect(await open("sslmode=require")).toBe("opened");
  expect(await open(`sslmode=verify-ca&${authority}`)).toBe("opened");
  expect(await open("sslmode=verify-full")).toContain("add sslrootcert=FILE");
  expect(await open(`sslmode=verify-full&${authority}`)).toContain("for another host name");
});

test("two servers share one rate limit, which starts afresh after its minute", async () => {
  const database = await openTestDatabase();
  onTestFinished(database.close);
  const [a, b] = [1, 2].map(() => sharedRateLimiter(database, 5, "requests"));
  const results = await Promise.allSettled([a, b, a, b, a, b, a, b].map((admit) => admit("me")));
  const refusal = expect.objectContaining({
    status: 429,
    retryAfterSeconds: expect.toSatisfy((s) => s > 0 && s <= 61),
  });
  expect(results.flatMap(({ reason }) => reason ?? [])).toEqual([refusal, refusal, refusal]);
  await b("someone else");

  await sql`update rate_limits set ends_at = now()`.execute(database.db);
  await a("me");
});

test("a database from a newer version is refused", async () => {
  const database = await openTestDatabase();
  onTestFinished(database.close);
  await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(database.db);
  await expect(openDatabase(database.location, silentLogger)).rejects.toThrow("newer version of Askback");
});

test("a SQLite store is copied whole, works there, and is never copied over other data", async () => {
  const [app, target] = await Promise.all([startApp({ postgres: null, env: { AUTH: "accounts" } }), freshLocation()]);
  onTestFinished(() => app.close().finally(target.remove));
  const api = await signUp(app.api, "admin");
  const file = (await api.post("/api/attachments?name=menu.txt", Buffer.from("Crème brûlée"))).body;
  await api.chat({ message: "Describe the crème brûlée in my file", attachment_ids: [file.id] });
  const asked = await converse({ api }, "Mercury", "huh");
  const view = () =>
    Promise.all(
      ["conversations?q=creme", `conversations/${asked.conversation_id}`, `attachments/${file.id}`, "insights"].map(
        async (path) => (await api.get(`/api/${path}`)).text,
      ),
    );
  const before = await view();

  const copy = () => runCli(["copy-to-postgres", target.databaseUrl], app.env);
  expect(await copy()).toMatchObject({ code: 0, output: expect.stringContaining("messages: 6 rows") });
  expect(await copy()).toMatchObject({ code: 1, output: expect.stringContaining("already has data") });

  await app.restart({ env: { DATABASE_URL: target.databaseUrl } });
  expect(await view()).toEqual(before);
  expect((await api.chat({ conversation_id: asked.conversation_id, message: "the planet" })).reply_intent).toBe(
    "OPTION_SELECTED",
  );
  expect((await api.chat({ message: "hi" })).message.status).toBe("complete");
});
