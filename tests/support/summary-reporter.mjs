/** Ends the run with one line of totals. A file that could not be run, or an error outside any test, counts as a failure. */
export default class SummaryReporter {
  onTestRunEnd(modules, errors) {
    const count = (state) => modules.flatMap((module) => [...module.children.allTests(state)]).length;
    const broken = modules.filter((module) => !module.ok() && [...module.children.allTests("failed")].length === 0);
    const line = `${count("passed")} passed, ${count("failed") + broken.length + errors.length} failed`;
    process.on("exit", () => console.log(line));
  }
}
