import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createAccounts } from "@/lib/accounts/create-accounts";
import { managePeople } from "@/lib/store/migrations/005-people";
import { storeFor } from "@/lib/store/store";
import { cookieOf, PASSWORD, startMockOidc } from "../support/accounts";
import { openTestDatabase, silentLogger } from "../support/test-database";

const SITE = "http://localhost:3000";
const [BASIC, POST] = ["client_secret_basic", "client_secret_post"];
let oidc;

beforeAll(async () => void (oidc = await startMockOidc()));
afterAll(() => oidc.close());

/** Accounts on an empty store, with no server around them. */
async function install(issuer = oidc.env.OIDC_ISSUER) {
  Object.assign(oidc.client, { secret: "s3cret", accepts: BASIC, lists: undefined, tried: [] });
  const database = await openTestDatabase();
  onTestFinished(database.close);
  const log = [];
  const accounts = await createAccounts(
    database,
    { ...silentLogger, warn: (entry) => void log.push(entry) },
    {
      publicUrl: SITE,
      secret: undefined,
      ratePerMinute: 60,
      oidc: { issuer, clientId: "askback", clientSecret: "s3cret", name: "SSO" },
    },
  );
  const manager = accounts.manager();
  const post = (path, body) => manager.handle(new Request(`${SITE}/api/auth/${path}`, { method: "POST" }), body);
  const userOf = async (headers) => (await accounts.identify(new Headers(headers)))?.user ?? null;

  async function viaOidc(name, invite?) {
    oidc.person.email = `${name}@example.test`;
    const body = { provider: "oidc", callbackURL: "/", errorCallbackURL: "/sign-in", additionalData: { invite } };
    const started = await post("sign-in/social", body);
    const back = (await fetch((await started.json()).url, { redirect: "manual" })).headers.get("location");
    const finished = await manager.handle(new Request(back, { headers: { cookie: cookieOf(started) } }));
    const cookie = cookieOf(finished);
    const error = new URL(finished.headers.get("location"), SITE).searchParams.get("error");
    return { cookie, error, user: await userOf({ cookie }) };
  }

  return {
    database,
    manager,
    log,
    userOf,
    viaOidc,
    signUp: (name, invite?) =>
      post("sign-up/email", { name, email: `${name}@example.test`, password: PASSWORD, invite }),
    invite: () => manager.invite("Bo", new Headers()),
    isOpen: async () => (await accounts.describe(new Headers())).sign_up_open,
  };
}

describe("sign-up", () => {
  test("closes after the first account of a new install", async () => {
    const { isOpen, viaOidc, signUp } = await install();
    expect([await isOpen(), (await viaOidc("admin")).user.admin, await isOpen()]).toEqual([true, true, false]);
    expect(await viaOidc("late")).toMatchObject({ error: "sign_up_closed", user: null });
    await expect(signUp("late")).rejects.toThrow("Sign-up is closed");
  });

  test.each([
    [undefined, true],
    [true, true],
    [false, false],
  ])("that was set to %s before an upgrade is %s after it", async (before, after) => {
    const { database, viaOidc, isOpen } = await install();
    await viaOidc("admin");
    await storeFor(database, "server").settings.set({ sign_up_open: before });
    await database.transaction(async ({ db, dialect }) => {
      await sql`drop table invitations`.execute(db);
      await sql`alter table auth_users drop column disabled_at`.execute(db);
      await managePeople(db as never, dialect);
    });
    expect(await isOpen()).toBe(after);
  });
});

describe("an invitation", () => {
  test("lets in one person, even of two who come at once, and is stored only as a hash", async () => {
    const { database, viaOidc, signUp, invite, manager } = await install();
    await viaOidc("admin");
    const { token, url } = await invite();
    expect(url).toBe(`${SITE}/sign-in?invite=${token}`);
    expect(JSON.stringify(await database.db.selectFrom("invitations").selectAll().execute())).not.toContain(token);
    const tries = await Promise.allSettled([signUp("bo", token), signUp("cy", token)]);
    expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await manager.invitations.list()).toEqual([]);
  });

  test("works through OIDC, unless it is used, revoked, expired or made up", async () => {
    const { database, viaOidc, invite, manager } = await install();
    await viaOidc("admin");
    const [used, revoked, expired] = [await invite(), await invite(), await invite()];
    expect((await viaOidc("bo", used.token)).user).toMatchObject({ email: "bo@example.test", admin: false });
    await manager.invitations.revoke(revoked.id);
    await database.db.updateTable("invitations").set({ expires_at: "2020" }).where("id", "=", expired.id).execute();
    for (const token of [used.token, revoked.token, expired.token, "made-up"]) {
      expect(await manager.invitations.holds(token)).toBe(false);
      expect(await viaOidc("cy", token)).toMatchObject({ error: "invitation_ended", user: null });
    }
  });
});

describe("the admin", () => {
  async function withMember() {
    const site = await install();
    await site.viaOidc("admin");
    const { cookie, user } = await site.viaOidc("bo", (await site.invite()).token);
    const { key } = await site.manager.createApiKey(user, "Script");
    const store = storeFor(site.database, user.id);
    await store.workspaces.create("Mine");
    const waysIn = () => Promise.all([site.userOf({ cookie }), site.userOf({ authorization: `Bearer ${key}` })]);
    expect(await waysIn()).toEqual([user, user]);
    return { ...site, user, store, waysIn };
  }

  test("disables a person, whose sign-ins and keys end for good and whose data waits for them", async () => {
    const { manager, user, waysIn, viaOidc, store } = await withMember();
    expect(await manager.setDisabled(user.id, true)).toEqual({ ...user, disabled: true });
    expect(await viaOidc("bo")).toMatchObject({ error: "account_disabled", user: null });
    await manager.setDisabled(user.id, false);
    expect([await waysIn(), (await viaOidc("bo")).user]).toEqual([[null, null], user]);
    expect(await store.workspaces.list()).toHaveLength(1);
  });

  test("removes a person with their sign-ins, keys and data", async () => {
    const { manager, user, waysIn, viaOidc, store } = await withMember();
    await manager.deleteAccount(user.id);
    expect([await waysIn(), await store.workspaces.list()]).toEqual([[null, null], []]);
    expect((await viaOidc("bo")).error).toBe("sign_up_closed");
  });

  test("ends a person's keys too by setting their password", async () => {
    const { manager, user, waysIn } = await withMember();
    await manager.setPassword(user.id, PASSWORD);
    expect(await waysIn()).toEqual([null, null]);
  });

  test("cannot lock themselves out, or remove what is not an account", async () => {
    const { manager } = await withMember();
    await expect(manager.setDisabled("local", true)).rejects.toMatchObject({ status: 409 });
    await expect(manager.deleteAccount("local")).rejects.toMatchObject({ status: 409 });
    await expect(manager.deleteAccount("server")).rejects.toMatchObject({ status: 404 });
  });
});

describe("OIDC", () => {
  test.each([
    [undefined, BASIC, [BASIC]],
    [[POST], POST, [POST]],
    [[POST, BASIC], BASIC, [BASIC]],
    [[POST, BASIC], POST, [BASIC, POST]],
    [undefined, POST, [BASIC, POST]],
  ])("signs in at a provider that lists %j and accepts %s", async (lists, accepts, tried) => {
    const { viaOidc } = await install();
    Object.assign(oidc.client, { lists, accepts });
    expect([(await viaOidc("admin")).error, oidc.client.tried]).toEqual([null, tried]);
  });

  test("gives the cause of a refusal to the page and the log, without the secret", async () => {
    const { viaOidc, log } = await install();
    oidc.client.secret = "rotated";
    expect(await viaOidc("admin")).toMatchObject({ error: "invalid_client", user: null });
    expect(log.find(({ step }) => step === "token").failures[0]).toEqual({
      method: BASIC,
      status: 401,
      error: "invalid_client",
      cause: "Client authentication failed for askback:…",
    });
    expect(JSON.stringify(log)).not.toContain("s3cret");
  });

  test("says what is wrong with the issuer", async () => {
    const { viaOidc } = await install(`${oidc.env.OIDC_ISSUER}/wrong-realm`);
    await expect(viaOidc("admin")).rejects.toThrow(/status 404. Check OIDC_ISSUER/);
  });
});
