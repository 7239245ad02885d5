import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Vitest starts with the largest files, but this small one takes the longest. Left for last, it would run alone. */
class QualityFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(moduleId.endsWith("/quality.test.ts"));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

const project = (name, test) => ({ extends: true, test: { name, ...test } });
const onPostgres = { globalSetup: ["tests/support/postgres-setup.ts"], setupFiles: ["tests/support/use-postgres.ts"] };

// These need llama-server, PostgreSQL or the upstream files in ../shared, so only FULL_CHECK turns them on.
const fullCheck = [
  project("ci", { ...onPostgres, include: ["tests/ci/**/*.test.ts"], testTimeout: 600_000 }),
  project("postgres", {
    ...onPostgres,
    include: ["tests/{api,store,insights,transfer}/**/*.test.ts"],
    // What these test is the same on either database.
    exclude: [
      "**/{asking,command-line,embedded,gateway,model-faults}.test.ts",
      "**/{coverage,for-fts5,split-json,spool,sqlite-*,to-markdown}.test.ts",
    ],
  }),
];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    maxWorkers: 2,
    sequence: { sequencer: QualityFirst },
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
