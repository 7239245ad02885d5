import { gfmTable } from "micromark-extension-gfm-table";
import type { Code, Construct, Extension, State } from "micromark-util-types";
import { stretchesIn } from "./maths/find-formulas";
import { codeOf, lineEnd, type Source } from "./syntax";

const BAR = codeOf("|");
const LETTER = codeOf("x");
const DELIMITER_ROW = /^[ \t>]*(?=.*\|)(?=.*-)[-:| \t]+\r?$/;

const cellCount = (row: string) =>
  row
    .replace(/\\./g, "x")
    .replace(/^[ \t>]*\|/, "")
    .trimEnd()
    .replace(/\|$/, "")
    .split("|").length;

/**
 * GFM's table, except that a bar in a formula or a code span does not end its cell when the row would then have too
 * many cells. GFM drops those cells.
 */
export function tableSyntax(source: Source): Extension {
  const table = gfmTable().flow?.null as Construct;
  /** How many cells the rows of the latest table have. */
  let columns = Infinity;

  function shelteredIn(start: number) {
    const text = source();
    const end = lineEnd(text, start);
    const row = text.slice(start, end);
    if (!row.includes("|")) return [];
    const below = text.slice(end + 1, lineEnd(text, end + 1));
    if (!/[^-:|>\s]/.test(below) && DELIMITER_ROW.test(below.slice(0, 2000))) columns = cellCount(below);
    return cellCount(row) > columns ? [...stretchesIn(text, start, end)].filter((each) => each.end <= end) : [];
  }

  const construct: Construct = {
    ...table,
    name: "tableWithFormulas",
    tokenize(effects, ok, nok) {
      const sheltered = shelteredIn(this.now().offset);
      if (sheltered.length === 0) return table.tokenize.call(this, effects, ok, nok);

      // The table's states are shown a letter in place of each sheltered bar. The parser still gets the real one.
      let real: Code = null;
      let hasEnded = false;
      const disguised =
        (state: State): State =>
        (code) => {
          const { offset } = this.now();
          real = code;
          const isSheltered = code === BAR && sheltered.some(({ start, end }) => start < offset && offset < end);
          const next = state(isSheltered ? LETTER : code);
          return next && !hasEnded ? disguised(next) : next;
        };
      const ending = (state: State) => () => {
        hasEnded = true;
        return state(real);
      };
      const consume = () => effects.consume(real);
      return disguised(table.tokenize.call(this, { ...effects, consume }, ending(ok), ending(nok)));
    },
  };
  return { flow: { null: construct }, disable: { null: ["table"] } };
}
