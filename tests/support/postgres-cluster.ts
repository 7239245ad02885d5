import { execFile } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { freePort } from "./free-port";
import { tempFolder } from "./test-database";

const DEBIAN = "/usr/lib/postgresql";

/** A PostgreSQL server of the tests' own, from Debian's package or from PATH. */
export async function startPostgres() {
  const folder = tempFolder();
  const data = path.join(folder, "data");
  const port = await freePort();
  const bin = existsSync(DEBIAN) ? path.join(DEBIAN, readdirSync(DEBIAN).sort().at(-1) ?? "", "bin") : "";

  // PostgreSQL will not run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) chmodSync(folder, 0o777);
  function run(program: string, ...args: string[]) {
    const [file = "", ...rest] = [
      ...(asRoot ? ["runuser", "-u", "postgres", "--"] : []),
      path.join(bin, program),
      "-D",
      data,
      ...args,
    ];
    return promisify(execFile)(file, rest, { cwd: folder });
  }
  const start = () =>
    run("pg_ctl", "-w", "-l", path.join(folder, "log"), "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`, "start");
  const stop = () => run("pg_ctl", "-w", "-m", "fast", "stop");

  await run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync");
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    close: () => stop().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
}
