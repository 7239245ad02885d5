import { inspect } from "node:util";
import { explainFailure } from "./explain-failure";

/** A failure is one line that says what to do. It exits outright, since a half-started server would stay up. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (process.env.LOG_LEVEL?.trim().toLowerCase() === "debug") process.stderr.write(`${inspect(error)}\n`);
    process.stderr.write(`${explainFailure(error)}\n`);
    process.exit(1);
  }
}
