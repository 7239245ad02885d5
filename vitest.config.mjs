import { defineConfig } from "vitest/config";

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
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
      // These need llama-server, PostgreSQL or the upstream files in ../shared, so only `.ci/run` turns them on.
      ...(process.env.FULL_CHECK ? [project("ci", { include: ["tests/ci/**/*.test.ts"] })] : []),
    ],
  },
});
