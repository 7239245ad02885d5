import { stat } from "node:fs/promises";

/** Zero for a file that is not there. */
export function fileSize(file: string): Promise<number> {
  return stat(file).then(
    ({ size }) => size,
    () => 0,
  );
}
