import { expect, test } from "vitest";
import { openDatabase } from "@/lib/store/open-database";
import { explainFailure } from "@/scripts/commands/explain-failure";
import { freePort } from "../support/free-port";
import { silentLogger } from "../support/test-database";

const failure = (message, code?) => Object.assign(new Error(message), { code });

test.each([
  [failure("Cannot find module 'next'\nRequire stack:\n- cli.js", "MODULE_NOT_FOUND"), "install Askback again"],
  [failure("EACCES: permission denied, mkdir '/srv/models'", "EACCES"), "MODEL_DIR"],
  [failure("Nobody foresaw this."), "(Nobody foresaw this), so run `askback doctor`"],
  ["only a string", "LOG_LEVEL=debug"],
])("%s becomes one line that says what to do", (error, advice) => {
  expect(explainFailure(error).split("\n")).toEqual([expect.stringContaining(advice)]);
});

test.each([
  ["postgres://me:hunter#2@127.0.0.1:PORT/db", "percent-encode"],
  ["postgres://me:hunter2@127.0.0.1:PORT/db?sslmode=verify-full&sslrootcert=missing.pem", "sslrootcert"],
  ["postgres://me:hunter2@127.0.0.1:PORT/db", "cannot be reached"],
])("opening %s says %s, and never shows the password", async (url, advice) => {
  const databaseUrl = url.replace("PORT", await freePort());
  const said = await openDatabase({ dataDir: "", databaseUrl }, silentLogger).catch(explainFailure);
  expect(said).toContain(advice);
  expect(said).not.toContain("hunter");
});
