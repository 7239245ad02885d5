import { LIMITS } from "@/lib/protocol/limits";
import { badFile, notAnExport, overLimit } from "../bad-file";

/** Outside its lists, an export holds only its version and the preferences. */
const MAX_OUTLINE_CHARS = 1_000_000;
const LAST_KEY = /"(\w{1,40})"\s*:\s*\[$/;
const REMOVE = "Remove it from the file, and import the rest.";
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

export interface Item {
  /** The key of its list, or null if the list is the whole document. */
  list: string | null;
  /** From 1. */
  number: number;
  value: unknown;
  /** The length of its JSON. */
  chars: number;
}

/**
 * Cuts a JSON text of any size into the items of its outermost lists, so that only one is in memory at a time. It only
 * finds where each ends and measures it: `JSON.parse` reads the items, and the outline that is left without them.
 * Libraries such as stream-json build each value in JavaScript, which is several times slower.
 * The items of `deepLists` may nest to any depth, so their reader must not recurse.
 */
export function splitJson(name: string, deepLists: Item["list"][] = []) {
  let outline = "";
  /** The item, or the part of the outline, that is being read. */
  let piece = "";
  let list: { key: Item["list"]; depth: number; count: number } | undefined;
  let [depth, values] = [0, 0];
  let [started, inString, escaped] = [false, false, false];

  const here = () => (list ? `item ${list.count + 1}${list.key ? ` of “${list.key}”` : ""}` : "");

  function parse(json: string): unknown {
    try {
      return JSON.parse(json);
    } catch {
      throw badFile(`${name} is not valid JSON${list ? ` in ${here()}` : ""}`);
    }
  }

  function grow(text: string): void {
    piece += text;
    if (!list && outline.length + piece.length > MAX_OUTLINE_CHARS) throw notAnExport(`${name} is not an export`);
    if (piece.length > LIMITS.importItemChars) throw tooBig(LIMITS.importItemChars, "characters");
    if (list && values > LIMITS.importItemValues) throw tooBig(LIMITS.importItemValues, "values");
  }

  const tooBig = (limit: number, unit: string) =>
    overLimit(`${name} has more than ${limit.toLocaleString("en")} ${unit} in ${here()}`, REMOVE);

  function take(): string {
    const taken = piece;
    [piece, values] = ["", 0];
    return taken;
  }

  /** Where the string that is open at `index` ends, or the text's length. */
  function skipString(text: string, start: number): number {
    const from = escaped ? start + 1 : start;
    const isEscaped = (at: number) => {
      let first = at;
      while (first > from && text.charCodeAt(first - 1) === BACKSLASH) first--;
      return (at - first) % 2 === 1;
    };
    let end = text.indexOf('"', from);
    while (end >= 0 && isEscaped(end)) end = text.indexOf('"', end + 1);
    inString = end < 0;
    escaped = inString && (from > text.length || isEscaped(text.length));
    return inString ? text.length : end;
  }

  function openList(): void {
    const before = take();
    outline += before;
    list = { key: depth === 1 ? null : (LAST_KEY.exec(before.slice(-200))?.[1] ?? ""), depth, count: 0 };
  }

  function checkStart(text: string): void {
    const first = text.trimStart().charAt(0);
    started = first !== "";
    if (started && first !== "{" && first !== "[")
      throw notAnExport(`${name} is ${first === "<" ? "a web page, not JSON" : "neither JSON nor a zip"}`);
  }

  return {
    *write(text: string): Generator<Item> {
      if (!started) checkStart(text);
      let from = 0;
      for (let index = inString ? skipString(text, 0) + 1 : 0; index < text.length; index++) {
        const code = text.charCodeAt(index);
        const closes = code === CLOSE_LIST || code === CLOSE_OBJECT;
        if (code === QUOTE) index = skipString(text, index + 1);
        else if (code === OPEN_LIST || code === OPEN_OBJECT) {
          values++;
          if (++depth > LIMITS.jsonDepth && !(list && deepLists.includes(list.key)))
            throw badFile(`${name} is nested more than ${LIMITS.jsonDepth} levels deep`);
          if (list || code !== OPEN_LIST || depth > 2) continue;
          grow(text.slice(from, (from = index + 1)));
          openList();
        } else if (list?.depth === depth && (closes || code === COMMA)) {
          grow(text.slice(from, index));
          from = closes ? index : index + 1;
          const json = take();
          const isEmptyList = closes && list.count === 0 && !json.trim();
          if (!isEmptyList) yield { list: list.key, value: parse(json), number: ++list.count, chars: json.length };
          if (closes) list = undefined;
        } else if (code === COMMA) values++;
        if (closes) depth--;
      }
      grow(text.slice(from));
    },

    /** The document with those lists empty. */
    end(): unknown {
      if (!started) throw notAnExport(`${name} is empty`);
      if (depth > 0) throw badFile(`${name} is cut short: its JSON ends${list ? ` in ${here()}` : " too soon"}`);
      return parse((outline + piece).trim());
    },
  };
}
