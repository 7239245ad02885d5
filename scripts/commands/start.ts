import { describeError } from "@/lib/runtime/describe-error";
import { captureConsole, createLogger } from "@/lib/server/create-logger";
import { serve } from "@/lib/server/serve";
import type { Settings } from "@/lib/server/settings";
import { terminal } from "@/lib/server/terminal";
import { runCommand } from "./run-command";

export async function start(settings: Settings, options: { dev: boolean }): Promise<void> {
  const logger = createLogger(settings.LOG_LEVEL);
  if (!options.dev && settings.LOG_LEVEL !== "debug") captureConsole(logger);
  // An unfinished progress bar would run into the shell's prompt.
  process.on("exit", () => terminal?.showProgress(""));
  const starting = serve(settings, logger, options);

  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    logger.info("Stopping");
    await (await starting).stop();
    process.exit(0);
  }
  // Ctrl+C arrives twice under npm: from the terminal, and passed on.
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => void (stopping ??= runCommand(stop)));
  process.on("unhandledRejection", (error) => logger.error({ error: describeError(error) }, "Unhandled rejection"));

  const { url } = await starting;
  if (terminal) terminal.print(`Askback is ready at ${url}`);
  else logger.info({ url }, `Askback is ready at ${url}`);
}
