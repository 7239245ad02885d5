import { expect, test, vi } from "vitest";
import { createLogger, requestIds } from "@/lib/server/create-logger";
import { reportProgress } from "@/lib/server/report-progress";
import { createTerminal } from "@/lib/server/terminal";

const downloading = (done_bytes, total_bytes) => ({ state: "preparing", step: "downloading", done_bytes, total_bytes });

/** A logger and a progress report on one terminal, and the lines that a person would see there. */
function inTerminal({ level = "info", columns = 80 } = {}) {
  let written = "";
  const terminal = createTerminal({ columns, write: (text) => (written += text) });
  const logger = createLogger(level, terminal);
  const lines = () => written.split("\n").map((line) => line.split("\r\u001B[2K").at(-1));
  return { logger, report: reportProgress(logger, terminal), lines };
}

test("a first start shows the address, and one bar under it until the model is ready", () => {
  const { logger, report, lines } = inTerminal();
  report(downloading(100e6, 2000e6));
  logger.info({ url: "http://127.0.0.1:3000" }, "Askback is ready at http://127.0.0.1:3000");
  requestIds.run("r1", () => logger.info({ status: 200 }, "A request"));
  report(downloading(500e6, 2000e6));
  expect(lines()).toEqual([
    "Askback is ready at http://127.0.0.1:3000",
    "[######------------------] Downloading the model: 25% of 2000 MB",
  ]);
  report({ state: "ready" });
  expect(lines().slice(1)).toEqual(["The model is ready", ""]);
});

test.each([null, 0, 700, 499_999])("a file of %s bytes shows no percentage", (size) => {
  const { report, lines } = inTerminal();
  report(downloading(size ?? 0, size));
  expect(lines()).toEqual(["Downloading the model"]);
});

test("the bar never wraps in a narrow terminal", () => {
  const { report, lines } = inTerminal({ columns: 30 });
  report(downloading(1e6, 2e6));
  expect(lines()[0]).toHaveLength(29);
});

test("a warning is one plain line with its cause, and no control character", () => {
  const { logger, lines } = inTerminal();
  const error = { type: "Error", stack: ["at save", "at run"], cause: { code: "\u001B[2J" } };
  requestIds.run("r1", () => logger.warn({ error }, "Could not save"));
  expect(lines()[0]).toBe('Warning: Could not save (request_id "r1", type "Error", "at save", code "\\u001b[2J")');
});

test("the debug level keeps every line, as JSON", () => {
  const { logger, lines } = inTerminal({ level: "debug" });
  requestIds.run("r1", () => logger.info("A request"));
  expect(JSON.parse(lines()[0])).toMatchObject({ level: "info", msg: "A request", request_id: "r1" });
});

test("without a terminal, progress is logged once for each tenth", () => {
  const info = vi.fn();
  const report = reportProgress({ info }, null);
  for (const done of [0, 5e6, 10e6, 15e6]) report(downloading(done, 100e6));
  expect(info.mock.calls.flat()).toEqual([
    "Downloading the model: 0% of 100 MB",
    "Downloading the model: 10% of 100 MB",
  ]);
});
