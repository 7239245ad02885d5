import fc from "fast-check";

// A fixed seed keeps runs repeatable. Set FUZZ_SEED and FUZZ_RUNS to search further.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20_260_101),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});
