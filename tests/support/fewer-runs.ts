import fc from "fast-check";

/** For a property that is slow to try, since it runs the encoder or writes to a database. It still grows with FUZZ_RUNS. */
export const fewerRuns = { numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 0) / 4) };
