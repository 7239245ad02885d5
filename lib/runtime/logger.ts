import type { Logger as PinoLogger } from "pino";

/** Logs hold no keys and no message text. */
export type Logger = Pick<PinoLogger, "debug" | "info" | "warn" | "error">;
