import { execFile } from "node:child_process";
import { appendFileSync, chmodSync, chownSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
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
    /** Restarts it with a certificate that no public authority signed, and gives that certificate's file. */
    async useTls(hostName: string): Promise<string> {
      const [key, certificate] = [path.join(data, "server.key"), path.join(data, "server.crt")];
      const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes".split(" ");
      await promisify(execFile)("openssl", [
        ...request,
        "-subj",
        `/CN=${hostName}`,
        "-keyout",
        key,
        "-out",
        certificate,
      ]);
      const { uid, gid } = statSync(data);
      chownSync(key, uid, gid);
      appendFileSync(path.join(data, "postgresql.conf"), "ssl = on\n");
      await stop().then(start);
      return certificate;
    },
    stop,
    close: () => stop().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
}
