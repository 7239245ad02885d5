#!/usr/bin/env node
import { parseArgs } from "node:util";
import { AppError } from "@/lib/protocol/app-error";
import { version } from "@/lib/runtime/version";
import { readSettings } from "@/lib/server/settings";
import { runCommand } from "./commands/run-command";

const HELP = `Askback ${version}: a chat app that asks only when the answer depends on it.

Usage: askback [command] [options]

Commands:
  start                   Serve the app. This is the default.
  doctor                  Check the settings, the database and the model.
  backup FILE             Copy the SQLite store to FILE. The server may be running.
  copy-to-postgres [URL]  Copy the SQLite store into an empty PostgreSQL database, and check it.
                          URL defaults to DATABASE_URL.
  reset-password EMAIL    Give an account a new password, and print it.
  rosters                 Download the public rosters of office holders, for civic mode.

Options:
  --port NUMBER           Where to listen (PORT, default 3000).
  --host ADDRESS          The address to listen on (HOST, default 127.0.0.1).
  --data-dir FOLDER       Where the embedded database is kept (DATA_DIR).
  -h, --help              Show this.
  -v, --version           Show the version.

With OPENAI_BASE_URL or OPENAI_API_KEY set it uses that server. With neither it downloads a small model.
docs/settings.md lists every setting.`;

const usageError = (problem: string) => new AppError("invalid_request", `${problem} See askback --help.`);

function readArguments() {
  const text = { type: "string" } as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        port: text,
        host: text,
        "data-dir": text,
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    throw usageError(`${error instanceof Error ? error.message.split(". ")[0] : "Bad arguments"}.`);
  }
}

await runCommand(async () => {
  const { values, positionals } = readArguments();
  if (values.help ?? values.version) return console.log(values.help ? HELP : version);

  const { env } = process;
  const settings = () =>
    readSettings({
      ...env,
      PORT: values.port ?? env.PORT,
      HOST: values.host ?? env.HOST,
      DATA_DIR: values["data-dir"] ?? env.DATA_DIR,
    });
  const [command = "start", argument] = positionals;
  // Each command loads only what it needs.
  switch (command) {
    case "start":
      return (await import("./commands/start")).start(settings(), { dev: false });
    case "doctor":
      return (await import("./commands/doctor")).doctor(settings);
    case "backup":
      if (!argument) throw usageError("backup needs the FILE to write.");
      return (await import("./commands/backup")).backup(settings(), argument);
    case "copy-to-postgres":
      return (await import("./commands/copy-to-postgres")).copyToPostgres(settings(), argument);
    case "reset-password":
      if (!argument) throw usageError("reset-password needs the account's EMAIL.");
      return (await import("./commands/reset-password")).resetPassword(settings(), argument);
    case "rosters":
      return (await import("./commands/rosters")).rosters(settings());
    default:
      throw usageError(`There is no command "${command}".`);
  }
});
