import { inspect } from "node:util";
import { isAppError } from "@/lib/protocol/app-error";

/** A foreseen failure is one line that says what to do. It exits outright, since a half-started server would stay up. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    process.stderr.write(`${isAppError(error) ? error.message : inspect(error)}\n`);
    process.exit(1);
  }
}
