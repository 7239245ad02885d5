import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../support/test-database";

const TEXT = /\.(tsv|txt|yaml)$/;
const toCrlf = (text) => text.replaceAll("\n", "\r\n");

async function readDataIn(root) {
  vi.resetModules();
  vi.doMock("@/lib/runtime/project-path", () => ({ projectPath: (...parts) => path.resolve(root, ...parts) }));
  return {
    dialects: await (await import("@/lib/civic/places/dialects")).loadDialects(),
    senses: (await import("@/lib/clarification/gaps/sense-inventory")).findTerm("mercury"),
    catalogue: (await import("@/lib/clarification/gaps/catalogue/read-catalogue")).catalogueFor("en"),
  };
}

test("the data files read the same with CRLF, as a copy made on Windows can have", async () => {
  const copy = tempFolder();
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const folder of ["catalogue", "weights"]) {
    cpSync(folder, path.join(copy, folder), {
      recursive: true,
      filter: (file) => TEXT.test(file) || !path.extname(file),
    });
  }
  for (const name of readdirSync(copy, { recursive: true }).filter((file) => TEXT.test(file))) {
    writeFileSync(path.join(copy, name), toCrlf(readFileSync(name, "utf8")));
  }
  const expected = await readDataIn(".");
  expect(expected.senses.senses.length).toBeGreaterThan(1);
  expect(await readDataIn(copy)).toEqual(expected);
});
