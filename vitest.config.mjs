import { defineConfig } from "vitest/config";

const project = (name, test) => ({ extends: true, test: { name, ...test } });
const onPostgres = { globalSetup: ["tests/support/postgres-setup.ts"], setupFiles: ["tests/support/use-postgres.ts"] };

// These need llama-server, PostgreSQL or the upstream files in ../shared, so only FULL_CHECK turns them on.
const fullCheck = [
  project("ci", { ...onPostgres, include: ["tests/ci/**/*.test.ts"], testTimeout: 600_000 }),
  project("postgres", {
    ...onPostgres,
    include: ["tests/{api,store,insights,transfer}/**/*.test.ts"],
    // What these test is the same on either database.
    exclude: ["**/{asking,command-line,embedded,gateway,model-faults,sqlite-faults}.test.ts"],
  }),
];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    reporters: ["default", "./tests/support/summary-reporter.mjs"],
    slowTestThreshold: 10_000,
    setupFiles: ["tests/support/seed-properties.ts"],
    projects: [
      project("unit", { include: ["tests/**/*.test.ts"], exclude: ["tests/{api,browser,ci}/**"] }),
      project("components", {
        include: ["tests/components/**/*.test.tsx"],
        environment: "jsdom",
        setupFiles: ["tests/support/dom.ts"],
      }),
      project("api", { include: ["tests/api/**/*.test.ts"] }),
      project("browser", { include: ["tests/browser/**/*.test.ts"] }),
      ...(process.env.FULL_CHECK ? fullCheck : []),
    ],
  },
});
