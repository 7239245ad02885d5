import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "js-yaml";
import { readSettings, refuseOpenNetwork, variables } from "@/lib/server/settings";

test("the defaults are the documented ones, and a blank variable is unset", () => {
  expect(readSettings({ PORT: " ", OPENAI_API_KEY: "" })).toMatchObject({
    PORT: 3000,
    HOST: "127.0.0.1",
    DATA_DIR: expect.stringMatching(/\.data$/),
    OPENAI_API_KEY: undefined,
    ENABLE_CLARIFICATION_LOOP: true,
    CLARIFICATION_USE_LLM: false,
    CLARIFICATION_AMBIGUITY_THRESHOLD: 0.4,
    CLARIFICATION_MIN_QUERY_LENGTH: 10,
    CIVIC_CONFIDENCE_THRESHOLD: 0.7,
  });
});

test.each([
  ...["true", "1", "YES", "On"].map((word) => [word, true]),
  ...["False", "0", "no", "OFF"].map((word) => [word, false]),
])("%s is %s", (word, value) => {
  expect(readSettings({ CLARIFICATION_USE_LLM: word }).CLARIFICATION_USE_LLM).toBe(value);
});

test.each([
  ["ENABLE_CLARIFICATION_LOOP", "maybe"],
  ["PORT", "70000"],
  ["PORT", "0x50"],
  ["CLARIFICATION_AMBIGUITY_THRESHOLD", "1.5"],
  ["CLARIFICATION_MIN_QUERY_LENGTH", "-3"],
  ["OPENAI_BASE_URL", "localhost:11434"],
  ["DATABASE_URL", "mysql://user:hunter2@db"],
  ["AUTH", "ldap"],
  ["PUBLIC_URL", "https://example.test/chat"],
  ["PUBLIC_URL", "no address"],
  ["HTTPS_PROXY", "ftp://user:hunter2@proxy.test"],
  ["OIDC_ISSUER", "ftp://example.test"],
])("%s=%s is refused by name, without showing the value", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test.each([
  [{ HOST: "0.0.0.0" }, false],
  [{ HOST: "127.example.test" }, false],
  [{ HOST: "::1" }, true],
  [{ HOST: "0.0.0.0", AUTH: "accounts" }, true],
  [{ HOST: "0.0.0.0", ALLOW_NETWORK_WITHOUT_ACCOUNTS: "true" }, true],
])("listening with %j is allowed: %s", (env, allowed) => {
  const listening = expect(() => refuseOpenNetwork(readSettings(env)));
  (allowed ? listening.not : listening).toThrow("AUTH=accounts");
});

test("the settings page describes every variable", () => {
  const page = readFileSync("docs/settings.md", "utf8");
  expect(Object.keys(variables.shape).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test("a proxy may be named in lower case and without a scheme, and PUBLIC_URL may end in a slash", () => {
  expect(readSettings({ https_proxy: "proxy.test:3128", PUBLIC_URL: "https://chat.example.test/" })).toMatchObject({
    HTTPS_PROXY: "http://proxy.test:3128",
    PUBLIC_URL: "https://chat.example.test",
  });
});

test("compose.yaml passes on sign-in and hub settings, and none that Askback does not read", () => {
  const passed = Object.keys(load(readFileSync("compose.yaml", "utf8")).services.askback.environment);
  const known = Object.keys(variables.shape);
  expect(known).toEqual(expect.arrayContaining(passed));
  expect(passed).toEqual(expect.arrayContaining(known.filter((name) => /^(OIDC|HF|OPENAI)_/.test(name))));
});
