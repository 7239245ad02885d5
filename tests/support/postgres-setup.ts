import type { TestProject } from "vitest/node";
import { startPostgres } from "./postgres-cluster";

/** Starts a server before a project's tests. use-postgres.ts hands it to them. */
export default async function setUp(project: TestProject) {
  const server = await startPostgres();
  project.provide("postgresUrl", server.url);
  return async () => void (await server.close());
}
