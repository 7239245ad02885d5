import { storeErrors } from "../store-errors";
import { addonDriver } from "./addon-driver";
import type { Connection, Driver } from "./connection";
import { nodeDriver } from "./node-driver";

let driver: Driver | undefined;

function findDriver(): Driver {
  let cause: unknown;
  for (const load of [nodeDriver, addonDriver]) {
    try {
      return load();
    } catch (error) {
      cause = error;
    }
  }
  throw storeErrors.unavailable(
    `Node ${process.versions.node} has no SQLite that Askback can use, so switch to Node 24 or later, ` +
      "or install Python and a C++ compiler and then install Askback again with its install scripts allowed.",
    cause,
  );
}

/** Opens a file with Node's own SQLite, which needs no compiler, or else with better-sqlite3. */
export function openConnection(file: string, { readOnly = false, lockWaitMs = 5000 } = {}): Connection {
  const connection = (driver ??= findDriver())(file, { readOnly });
  connection.exec(`pragma busy_timeout = ${lockWaitMs}`);
  return connection;
}
