import { sql } from "kysely";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabase } from "@/lib/store/open-database";
import { OWNED_TABLES } from "@/lib/store/tables";
import { cookieOf, PASSWORD, signUp, signUpWith, startMockOidc } from "../support/accounts";
import { runCli } from "../support/launch-server";
import { silentLogger } from "../support/test-database";
import { useApp } from "../support/use-app";

const RATE = 25;
const app = useApp();
let oidc, database, admin, before;

beforeAll(async () => {
  before = await app.api.chat({ message: "Explain how tides work" });
  oidc = await startMockOidc();
  await app.restart({ env: { AUTH: "accounts", RATE_LIMIT_PER_MINUTE: String(RATE), ...oidc.env } });
  admin = await signUp(app.api, "first");
  database = await openDatabase({ dataDir: app.dataDir, databaseUrl: app.env.DATABASE_URL }, silentLogger);
});
afterAll(() => Promise.all([oidc.close(), database.close()]));

const userOf = async (client) => (await client.get("/api/session")).body.user;
const signIn = (name, password) => app.api.post("/api/auth/sign-in/email", { email: `${name}@example.test`, password });

/** Follows an OIDC sign-in as a browser would, and gives where it ends. */
async function signInWithOidc(email, more = {}) {
  oidc.person.email = email;
  const started = await app.api.post("/api/auth/sign-in/social", { provider: "oidc", ...more });
  const back = new URL((await fetch(started.body.url, { redirect: "manual" })).headers.get("location"));
  const finished = await app.api.get(back.pathname + back.search, { headers: { cookie: cookieOf(started) } });
  return {
    location: finished.headers.get("location"),
    user: await userOf(app.api.with({ cookie: cookieOf(finished) })),
  };
}

test("the first account is the admin, and inherits the local user's data", async () => {
  const second = await signUp(app.api, "second");
  expect([(await userOf(admin)).admin, (await userOf(second)).admin, await userOf(app.api)]).toEqual([
    true,
    false,
    null,
  ]);
  expect((await admin.get("/api/conversations")).body.conversations).toMatchObject([{ id: before.conversation_id }]);
  expect((await second.get("/api/conversations")).body.conversations).toEqual([]);
});

test("a wrong password, a taken email and a short password each say so", async () => {
  const again = (password) =>
    app.api.post("/api/auth/sign-up/email", { name: "Again", email: "first@example.test", password });
  expect(await signIn("first", "wrong")).toMatchObject({
    status: 401,
    body: { error: { message: expect.stringContaining("do not match") } },
  });
  expect(await again(PASSWORD)).toMatchObject({ status: 409, text: expect.stringContaining("already an account") });
  expect(await again("short")).toMatchObject({ status: 400, text: expect.stringContaining("at least 8") });
});

test("signing out, or changing the password elsewhere, ends a session", async () => {
  const laptop = await signUp(app.api, "roamer");
  const phone = app.api.with({ cookie: cookieOf(await signIn("roamer", PASSWORD)) });
  const changed = await laptop.post("/api/auth/change-password", {
    currentPassword: PASSWORD,
    newPassword: "a newer password",
  });
  const renewed = app.api.with({ cookie: cookieOf(changed) });
  expect([await userOf(phone), (await userOf(renewed)).name]).toEqual([null, "roamer"]);

  await renewed.post("/api/auth/sign-out");
  expect((await renewed.get("/api/conversations")).status).toBe(401);
});

test("an API key acts as its owner until it is revoked, is stored only as a hash, and cannot make another", async () => {
  const owner = await signUp(app.api, "scripter");
  const { id, key } = (await owner.post("/api/keys", { name: "Script" })).body;
  const script = app.api.with({ authorization: `Bearer ${key}` });
  expect([(await userOf(script)).name, (await script.get("/v1/models")).status]).toEqual(["scripter", 200]);
  expect((await script.post("/api/keys", { name: "More" })).status).toBe(403);
  expect(
    JSON.stringify([
      await database.db.selectFrom("api_keys").selectAll().execute(),
      (await owner.get("/api/keys")).body,
    ]),
  ).not.toContain(key);

  await owner.delete(`/api/keys/${id}`);
  expect(await script.get("/v1/models")).toMatchObject({
    status: 401,
    body: { error: { type: "authentication_error" } },
  });
});

test("the admin resets a password, which signs that person out", async () => {
  const forgetful = await signUp(app.api, "forgetful");
  await admin.put(`/api/admin/users/${(await userOf(forgetful)).id}/password`, { password: "set by the admin" });
  expect([
    await userOf(forgetful),
    (await signIn("forgetful", PASSWORD)).status,
    (await signIn("forgetful", "set by the admin")).status,
  ]).toEqual([null, 401, 200]);
});

test("a forgotten password can be replaced from the command line", async () => {
  await signUp(app.api, "locked");
  const { output } = await runCli(["reset-password", "Locked@example.test"], app.env);
  expect((await signIn("locked", output.trim().split(" ").at(-1))).status).toBe(200);
});

test("OIDC signs in, and never takes over a password account with the same email", async () => {
  expect(await signInWithOidc("sso@example.test")).toMatchObject({
    location: "/",
    user: { email: "sso@example.test", admin: false },
  });
  expect(await signInWithOidc("first@example.test")).toMatchObject({
    location: expect.stringMatching(/sign-in\?error=.*not_linked/),
    user: null,
  });
});

test("closed sign-up keeps out new people by either way, and lets the others in", async () => {
  await signInWithOidc("member@example.test");
  await admin.put("/api/admin/sign-up", { open: false });
  await expect(signUp(app.api, "late")).rejects.toThrow(/403.*Sign-up is closed/);
  expect(await signInWithOidc("late@example.test")).toMatchObject({
    location: expect.stringMatching(/error=sign.?up/i),
    user: null,
  });
  expect((await signInWithOidc("member@example.test")).user).not.toBeNull();

  const invite = async () => (await admin.post("/api/admin/invitations", { name: "Late" })).body;
  const { url, token } = await invite();
  expect(url).toBe(`${app.url}/sign-in?invite=${token}`);
  expect((await userOf(await signUpWith(app.api, "late", token))).name).toBe("late");
  expect(await signInWithOidc("later@example.test", { invite: (await invite()).token, next: "/c/1" })).toMatchObject({
    location: "/c/1",
    user: { email: "later@example.test" },
  });
  await admin.put("/api/admin/sign-up", { open: true });
});

test("a disabled person is told so, and a removed one is gone", async () => {
  const path = `/api/admin/users/${(await userOf(await signUp(app.api, "unwelcome"))).id}`;
  await admin.patch(path, { disabled: true });
  expect(await signIn("unwelcome", PASSWORD)).toMatchObject({ status: 403, text: expect.stringContaining("disabled") });
  expect([(await admin.delete(path)).status, (await admin.delete(path)).status]).toEqual([200, 404]);
});

test("a page that was loaded for one person saves nothing into another's account", async () => {
  const stale = admin.with({ "x-askback-account": "someone-else" });
  expect((await stale.patch("/api/preferences", { instructions: "Private" })).status).toBe(401);
  expect((await admin.get("/api/preferences")).body.instructions).toBe("");
});

test("a person may use their whole rate, and then gets 429 with Retry-After while others do not", async () => {
  const eager = await signUp(app.api, "eager");
  const analyze = (client) => client.post("/api/clarify/analyze", { message: "hi" });
  const replies = await Promise.all(Array.from({ length: RATE * 4 }, () => analyze(eager)));
  const refused = replies.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(RATE * 3);
  expect(Number(refused[0].headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await analyze(admin)).status).toBe(200);
});

test("guessing at one account's password is limited", async () => {
  const replies = await Promise.all(Array.from({ length: 12 }, () => signIn("nobody", "guess")));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(2);
});

test("deleting an account erases all its data and no one else's, and the admin cannot leave others behind", async () => {
  const leaver = await signUp(app.api, "leaver");
  const { id } = await userOf(leaver);
  const workspace = (await leaver.post("/api/workspaces", { name: "Mine" })).body;
  await leaver.post(`/api/workspaces/${workspace.id}/notes`, { title: "Note" });
  await leaver.post("/api/keys", { name: "Key" });
  await leaver.put("/api/facts/place", { value: "Leeds" });
  await leaver.chat({ conversation_id: (await leaver.chat({ message: "Mercury" })).conversation_id, skip: true });

  expect([(await admin.delete("/api/account")).status, (await leaver.delete("/api/account")).status]).toEqual([
    409, 200,
  ]);
  for (const table of OWNED_TABLES) {
    expect(
      (await sql`select 1 from ${sql.table(table)} where owner_id = ${id}`.execute(database.db)).rows,
      table,
    ).toEqual([]);
  }
  expect([await userOf(leaver), (await signIn("leaver", PASSWORD)).status]).toEqual([null, 401]);
  expect((await admin.get(`/api/conversations/${before.conversation_id}`)).status).toBe(200);
});
