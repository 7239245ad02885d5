// `npm run crash [ROUNDS]`: kills the server under load, on SQLite and on PostgreSQL, and checks that nothing is lost.
import { run } from "./setup/run.mjs";

run(process.execPath, ["scripts/test.mjs", "tests/ci/crash.test.ts"], {
  FULL_CHECK: "1",
  CRASH_ROUNDS: process.argv[2] ?? "100",
});
