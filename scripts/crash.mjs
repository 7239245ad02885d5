// `npm run crash [ROUNDS]`: kills the server under load, on SQLite and on PostgreSQL, and checks that nothing is lost.
// It also takes PostgreSQL away, and stalls one of two servers, for FAULT_SECONDS each.
import { run } from "./setup/run.mjs";

run(process.execPath, ["scripts/test.mjs", "tests/ci/crash.test.ts", "tests/ci/outages.test.ts"], {
  FULL_CHECK: "1",
  CRASH_ROUNDS: process.argv[2] ?? "100",
  FAULT_SECONDS: process.env.FAULT_SECONDS ?? "60",
});
