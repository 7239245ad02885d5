import { open, type FileHandle } from "node:fs/promises";
import { afterEach, expect, test, vi } from "vitest";
import { chatGpt, makeZip } from "./samples";
import { useStore } from "./use-store";

const person = useStore();
afterEach(() => vi.restoreAllMocks());

/** Gives the files that are written from now on. The disk is full at write number `fullAt`. */
async function watchWrites(fullAt: number) {
  const any = await open(import.meta.filename);
  await any.close();
  const { writeFile } = any;
  const written: FileHandle[] = [];
  vi.spyOn(Object.getPrototypeOf(any), "writeFile").mockImplementation(function (this: FileHandle, bytes) {
    const full = Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    return written.push(this) === fullAt ? Promise.reject(full) : writeFile.call(this, bytes as Buffer);
  });
  return written;
}

const list = JSON.stringify([chatGpt("a"), chatGpt("b")]);

test.each([
  ["a sound zip", makeZip({ "conversations.json": list }), 0, /^imported$/],
  ["a broken zip", makeZip({ "conversations.json": list }, { crc: 1 }), 0, /damaged/],
  ["a disk that fills during the upload", list, 1, /disk has no room.*Nothing was imported/],
  ["a disk that fills during the check", list, 2, /disk has no room.*Nothing was imported/],
])("after %s, the temporary files are freed", async (_, file, fullAt, outcome) => {
  const written = await watchWrites(fullAt);
  const told = await person()
    .import(file)
    .then(
      () => "imported",
      (error) => error.message,
    );
  expect(told).toMatch(outcome);
  expect(new Set(written.map(({ fd }) => fd))).toEqual(new Set([-1]));
});
