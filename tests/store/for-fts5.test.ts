import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanText } from "@/lib/protocol/clean-text";
import { searchTerms } from "@/lib/protocol/search-terms";
import { forFts5 } from "@/lib/store/search/for-fts5";
import { openConnection } from "@/lib/store/sqlite/open-connection";

const piece = fc.oneof(
  fc.string({ unit: "binary-ascii" }),
  fc.string({ unit: "binary", maxLength: 3 }),
  fc.constantFrom(" ", "\n", "C++", "F#", "don’t", "Crème", "東京都", "🙂", "\uD800", "A".repeat(45)),
);

test("SQLite finds the same terms in any text as a query does", () => {
  const sqlite = openConnection(":memory:");
  sqlite.exec(`create virtual table entries using fts5 (terms, tokenize = ascii);
    create virtual table found using fts5vocab (entries, row)`);
  const put = sqlite.prepare("insert or replace into entries (rowid, terms) values (1, ?)");
  const read = sqlite.prepare("select term from found");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      put.run([cleanText(forFts5(text))]);
      const terms = read.run().rows.map(({ term }) => String(term).replace(/^(\w{40})\w+$/, "$1"));
      expect(new Set(terms)).toEqual(new Set(searchTerms(text)));
    }),
    { numRuns: 1000 },
  );
  sqlite.close();
});
