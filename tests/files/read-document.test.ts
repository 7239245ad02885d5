import * as sheetjs from "@e965/xlsx";
import fc from "fast-check";
import JSZip from "jszip";
import { describe, expect, test } from "vitest";
import { layOut } from "@/lib/files/formats/pdf-layout";
import { sheetMargins } from "@/lib/files/formats/sheet-margins";
import { contentOf } from "@/lib/files/read-attachment";
import { readDocument } from "@/lib/files/read-document";
import { joinSections, splitSections } from "@/lib/files/sections";
import { links, makeDocx, makeOpenDocument, makePdf, makeZip, textPage, wordParagraph } from "./samples";

async function read(data: Uint8Array | Promise<Uint8Array>, name = "file") {
  const outcome = await readDocument(name, await data);
  return "failure" in outcome ? outcome : contentOf(outcome);
}
const whole = (text: string) => ({ text, notice: null });

describe("a PDF", () => {
  const at = (x: number, y: number, text: string) => `BT /F1 10 Tf ${x} ${y} Td (${text}) Tj ET `;
  const column = (x: number, ...lines: string[]) => lines.map((line, n) => at(x, 700 - 12 * n, line)).join("");
  const prose = (side: string) => [1, 2, 3].map((n) => `This is line ${n} of the ${side} column of text`);

  test.each([
    ["a row drawn from the right", at(300, 700, "350") + at(200, 700, "12") + at(50, 700, "Rope"), "Rope\t12\t350"],
    ["a table drawn by columns", column(50, "Rope", "Nails") + column(300, "12", "4"), "Rope\t12\nNails\t4"],
    [
      "bold made by overprinting",
      [50, 50.3, 50.6].map((x) => at(x, 700, "Total due:")).join("") +
        [98, 98.3, 98.6].map((x) => at(x, 700, "250")).join(""),
      "Total due: 250",
    ],
    [
      "two columns of prose",
      column(50, ...prose("left")) + column(320, ...prose("right")),
      `${prose("left").join("\n")}\n\n${prose("right").join("\n")}`,
    ],
    ["Chinese in a font that is not embedded", "BT /F2 10 Tf 50 700 Td <505c6c34> Tj ET", "停水"],
  ])("with %s", async (_, page, text) => {
    expect(await read(makePdf([page]))).toEqual(whole(text));
  });

  test("keeps form values beside their labels, and comments", async () => {
    const annotations = `
      << /Subtype /Widget /FT /Tx /T (name) /V (Ada Example) /Rect [120 695 300 713] >>
      << /Subtype /Widget /FT /Tx /T (Branch) /V (Riverside) /Rect [120 495 300 513] >>
      << /Subtype /Text /T (Sam) /Contents (Make it 14 days) /Rect [9 9 19 19] >>`;
    expect(await read(makePdf([at(50, 700, "Name:")], { annotations }))).toEqual(
      whole("Name:\tAda Example\n\nBranch: Riverside\n[Comment by Sam: Make it 14 days]"),
    );
  });

  test("that is a scan says that it has no text", async () => {
    expect(await read(makePdf(["0 0 100 100 re f"]))).toEqual({ text: "", notice: expect.stringContaining("a scan") });
  });

  test("gives any table's rows, in whatever order each row's cells were drawn", () => {
    const row = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    fc.assert(
      fc.property(fc.array(row), (rows) => {
        const pieces = rows.flatMap((order, y) =>
          order.map((x) => ({ text: `${y}.${x}`, x: 60 * x, y: -12 * y, width: 20, size: 10, angle: 0 })),
        );
        expect(layOut(pieces)).toBe(rows.map((_, y) => `${y}.0\t${y}.1\t${y}.2\t${y}.3`).join("\n"));
      }),
    );
  });
});

describe("a Word file", () => {
  test("keeps its tables, its header and its clause numbers", async () => {
    const level = (n: number, format: string, text: string) =>
      `<w:lvl w:ilvl="${n}"><w:start w:val="4"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "lowerRoman", "%1(%2)")}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
    const clause = (n: number, text: string) =>
      wordParagraph(text, `<w:numPr><w:ilvl w:val="${n}"/><w:numId w:val="1"/></w:numPr>`);
    const table = `<w:tbl><w:tr>${["Rope", "", "12"].map((cell) => `<w:tc>${wordParagraph(cell)}</w:tc>`).join("")}</w:tr></w:tbl>`;
    const body =
      clause(0, "Rent &amp; fees") + clause(1, "Monthly") + table + clause(1, "In advance") + clause(0, "Pets");
    expect(await read(makeDocx(body, { numbering, header: wordParagraph("Draft") }))).toEqual(
      whole("4. Rent & fees\n\n4(iv) Monthly\n\nRope\t\t12\n\n4(v) In advance\n\n5. Pets\n\nHeader:\nDraft"),
    );
  });

  const word = "<w:r><w:t>שלום</w:t></w:r>";
  test.each([
    ["right-to-left text", `<w:dir w:val="rtl">${word}</w:dir>`],
    ["a field's value", `<w:fldSimple w:instr="TITLE">${word}</w:fldSimple>`],
    [
      "a word with its reading",
      `<w:r><w:ruby><w:rt><w:r><w:t>shalom</w:t></w:r></w:rt><w:rubyBase>${word}</w:rubyBase></w:ruby></w:r>`,
    ],
  ])("keeps %s", async (_, inside) => {
    expect(await read(makeDocx(`<w:p>${inside}</w:p>`))).toEqual(whole("שלום"));
  });

  test("says so when text is in an element that no reader knows", async () => {
    expect(await read(makeDocx(`${wordParagraph("See")}<w:p><w:novel>${word}</w:novel></w:p>`))).toEqual({
      text: "See",
      notice: "Some of its text could not be read.",
    });
  });

  test("says what was not read", async () => {
    expect(
      await read(makeDocx(`${wordParagraph("See")}<w:p><m:oMath/></w:p>`, {}, { "word/media/a.png": "" })),
    ).toEqual({
      text: "See",
      notice: "Its equations are not read. Its pictures are not read.",
    });
  });
});

test.each(["xlsx", "xls"] as const)(
  "an %s file keeps its sheets apart, and its numbers and dates exact",
  async (bookType) => {
    const book = sheetjs.utils.book_new();
    const row = [123456789012345, null, { t: "n", v: 45323, z: "m/d/yy" }, { t: "n", v: 0.25, z: "0%" }];
    sheetjs.utils.book_append_sheet(book, sheetjs.utils.aoa_to_sheet([row]), "Spring");
    sheetjs.utils.book_append_sheet(book, sheetjs.utils.aoa_to_sheet([["two\nlines", 17]]), "Autumn");
    expect(await read(sheetjs.write(book, { type: "buffer", bookType }))).toMatchObject({
      text: "[Sheet: Spring]\n123456789012345\t\t2024-02-01\t25%\n\n[Sheet: Autumn]\ntwo lines\t17",
    });
  },
);

test("a workbook with a sheet that cannot be read gives the others, and names it", async () => {
  const book = sheetjs.utils.book_new();
  for (const name of ["Spring", "Autumn"])
    sheetjs.utils.book_append_sheet(book, sheetjs.utils.aoa_to_sheet([[17]]), name);
  const zip = await JSZip.loadAsync(sheetjs.write(book, { type: "buffer" }));
  expect(await read(zip.remove("xl/worksheets/sheet2.xml").generateAsync({ type: "nodebuffer" }))).toEqual({
    text: "[Sheet: Spring]\n17",
    notice: "1 of its sheets could not be read: “Autumn”.",
  });
});

test("a web page keeps the text that follows a huge inline picture", async () => {
  const page = `<p>Before</p><img src="data:image/png;base64,${"A".repeat(2 ** 24)}"><p>After</p>`;
  expect(await read(Buffer.from(page), "a.html")).toMatchObject({ text: expect.stringContaining("After") });
});

test("slides come in the order of the show, with their notes and what the master says", async () => {
  const says = (text: string) => `<p:sld><p:sp><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sp></p:sld>`;
  const file = makeZip({
    "_rels/.rels": links(["main", "officeDocument", "/ppt/presentation.xml"]),
    "ppt/presentation.xml": '<p:sldIdLst><p:sldId id="1" r:id="b"/><p:sldId id="2" r:id="a"/></p:sldIdLst>',
    "ppt/_rels/presentation.xml.rels": links(["a", "slide", "slides/1.xml"], ["b", "slide", "slides/2.xml"]),
    "ppt/slides/1.xml": says("Questions"),
    "ppt/slides/2.xml": says("Open day"),
    "ppt/slides/_rels/2.xml.rels": links(["n", "notesSlide", "../notes.xml"], ["l", "slideLayout", "../layout.xml"]),
    "ppt/layout.xml": says("Click to add a title").replace("<a:p>", "<p:ph/><a:p>"),
    "ppt/_rels/layout.xml.rels": links(["m", "slideMaster", "Master.xml"]),
    "ppt/master.xml": says("Confidential"),
    "ppt/notes.xml": says("Smile"),
  });
  expect(await read(file)).toEqual(
    whole("Confidential\n\n[Slide 1]\nOpen day\n\nSpeaker's notes:\nSmile\n\n[Slide 2]\nQuestions"),
  );
});

const OPEN_TABLE = `<table:table table:name="Costs"><table:table-row>
  <table:table-cell><text:p>Rope</text:p></table:table-cell><table:table-cell table:number-columns-repeated="2"/>
  <table:table-cell office:value="12"/><table:table-cell table:number-columns-repeated="16000"/>
  </table:table-row><table:table-row table:number-rows-repeated="1000000"><table:table-cell/></table:table-row></table:table>`;

test.each([
  [
    "text",
    `<text:tracked-changes><text:p>Gone</text:p></text:tracked-changes><text:list text:style-name="L">
     <text:list-item><text:p>Pay<text:s/>rent</text:p></text:list-item><text:list-item><text:p>Leave</text:p></text:list-item></text:list>${OPEN_TABLE}`,
    "a) Pay rent\nb) Leave\n\nRope\t\t\t12",
  ],
  ["spreadsheet", OPEN_TABLE, "[Sheet: Costs]\nRope\t\t\t12"],
  [
    "presentation",
    "<draw:page/><draw:page><draw:frame><text:p>Open day</text:p></draw:frame></draw:page>",
    "[Slide 2]\nOpen day",
  ],
])("an OpenDocument %s is read", async (kind, body, text) => {
  const styles = `<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="a" style:num-suffix=")"/></text:list-style>`;
  expect(await read(makeOpenDocument(kind, body, styles))).toEqual(whole(text));
});

test.each([
  [
    "spreadsheet",
    '<table:table table:name="Costs" table:style-name="S"/>',
    `<style:header><text:p>Draft</text:p></style:header>
     <style:footer><text:p>Page <text:page-number>1</text:page-number></text:p></style:footer>`,
    "[Sheet: Costs]\nHeader:\nDraft",
  ],
  [
    "presentation",
    '<draw:page draw:master-page-name="M"><text:p>Open day</text:p></draw:page>',
    `<draw:frame presentation:class="title"><text:p>Click to add a title</text:p></draw:frame>
     <draw:frame><text:p>Draft</text:p></draw:frame>`,
    "Draft\n\n[Slide 1]\nOpen day",
  ],
])("an OpenDocument %s keeps what its master page says, but for the stock text", async (kind, body, master, text) => {
  const styles =
    '<office:automatic-styles><style:style style:name="S" style:master-page-name="M"/></office:automatic-styles>';
  const masters = `<style:master-page style:name="M">${master}</style:master-page>`;
  expect(await read(makeOpenDocument(kind, body, styles, masters))).toEqual(whole(text));
});

test("any header of an XLSX sheet comes back without Excel's codes", () => {
  const code = fc.constantFrom("", "&C", '&"Arial,Bold"', "&12", "&KFF0000", "&P");
  fc.assert(
    fc.property(code, fc.stringMatching(/^[a-z][a-zK&語]*$/), code, (before, text, after) => {
      const header = `${before}${text.replaceAll("&", "&&")}${after}`.replaceAll("&", "&amp;");
      const sheet = `<worksheet><sheetData/><headerFooter><oddHeader>${header}</oddHeader></headerFooter></worksheet>`;
      expect(sheetMargins(sheet)).toEqual([`Header:\n${text}`]);
    }),
  );
});

test("any words in an OpenDocument or a web page come back in order", async () => {
  const escape = (word: string) => word.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  await fc.assert(
    fc.asyncProperty(fc.array(fc.stringMatching(/^[a-z0-9<&>é語]{1,8}$/), { minLength: 1 }), async (words) => {
      const marked = words.map((word) => `<p><b>${escape(word)}</b></p>`).join("");
      expect(await read(makeOpenDocument("text", marked))).toEqual(whole(words.join("\n")));
      expect(await read(Buffer.from(`\uFEFF${marked}`), "a.html")).toEqual(whole(words.join("\n\n")));
    }),
    { numRuns: 25 },
  );
});

test("a web page gives its text, with cells under their headings", async () => {
  const page = `<title>Fares</title><script>let a</script><p>10<sup>2</sup> &pound;</p>
    <table><tr><th rowspan=2>Bus<td>1<td>2<tr><td>3<td>4</table>`;
  expect(await read(Buffer.from(page), "a.HTML")).toEqual({
    text: "Fares\n\n10^2 £\n\nBus\t1\t2\n\t3\t4",
    notice: expect.stringContaining("attach it as a .txt file"),
  });
});

function compound(stream: string): Buffer {
  const container = sheetjs.CFB.utils.cfb_new();
  sheetjs.CFB.utils.cfb_add(container, stream, Buffer.from("data"));
  return sheetjs.CFB.write(container, { type: "buffer" });
}

test.each([
  ["a zip of other files", () => makeZip({ "a.txt": "a" }), "archive"],
  ["half a Word file", async () => (await makeDocx("")).subarray(0, 300), "broken"],
  ["an Office file with a password", () => compound("EncryptedPackage"), "encrypted"],
  ["a .doc file", () => compound("WordDocument"), "old_office"],
  ["a PDF with a password", () => makePdf([textPage("secret")], { locked: true }), "encrypted"],
  ["half a PDF", () => makePdf([textPage("text")]).subarray(0, 120), "broken"],
])("%s is told apart", async (_, make, failure) => {
  expect(await read(make())).toEqual({ failure });
});

test("sections come back from the stored text", () => {
  const section = fc.record({
    label: fc.nat().map((n) => `Page ${n}` as const),
    text: fc.stringMatching(/^\w[\w \n]*\w$/),
  });
  fc.assert(
    fc.property(fc.array(section), (sections) => {
      expect(splitSections(joinSections(sections)).map(({ label, text }) => ({ label, text: text.trim() }))).toEqual(
        sections,
      );
    }),
  );
});
