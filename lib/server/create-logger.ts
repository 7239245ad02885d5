import { AsyncLocalStorage } from "node:async_hooks";
import pino from "pino";
import { describeError } from "@/lib/runtime/describe-error";
import type { Logger } from "@/lib/runtime/logger";
import { plainLine } from "./plain-line";
import { terminal, type Terminal } from "./terminal";

/** Whatever a request sets off logs that request's id, even an answer that outlives it. */
export const requestIds = new AsyncLocalStorage<string>();

function toStandardOutput(): pino.DestinationStream {
  const destination = pino.destination({ sync: true });
  // A full disk or a closed pipe must not take the server down with the log.
  destination.on("error", () => {});
  return destination;
}

function toTerminal(screen: Terminal, level: string): pino.DestinationStream {
  return {
    write(json) {
      const line = level === "debug" ? json.trimEnd() : plainLine(json);
      if (line) screen.print(line);
    },
  };
}

/** Logs to standard output: plain lines in a terminal, and one JSON object a line anywhere else. */
export function createLogger(level: string, screen = terminal): Logger {
  const destination = screen ? toTerminal(screen, level) : toStandardOutput();
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: () => ({ request_id: requestIds.getStore() }),
    },
    destination,
  );
}

/** Next and other libraries print plain text, which may quote a request. This keeps the log all JSON and free of it. */
export function captureConsole(logger: Logger): void {
  console.log = console.info = () => {};
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]) => {
      const error = parts.find((part) => part instanceof Error);
      logger[level]({ error: error && describeError(error) }, "A library reported a problem");
    };
  }
}
