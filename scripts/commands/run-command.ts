import { isAppError } from "@/lib/protocol/app-error";

/** A foreseen failure is one line that says what to do. It exits outright, since a half-started server would stay up. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(isAppError(error) ? error.message : error);
    process.exit(1);
  }
}
