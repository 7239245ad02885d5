import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { whichFile } from "@/lib/clarification/gaps/which-file";
import { createEncoder } from "@/lib/encoder/create-encoder";
import { createRetriever } from "@/lib/retrieval/create-retriever";
import { readerDownload } from "@/lib/retrieval/reader-download";
import { defaultModelDir } from "@/lib/runtime/default-folders";
import { startMockOpenAi } from "../support/mock-openai";
import { silentLogger } from "../support/test-database";

const encoder = createEncoder();
const pages = (...texts: string[]) => texts.map((text, at) => `[Page ${at + 1}]\n${text}\n`).join("");
const diary = pages("The weather was mild today.", "The safe opens with the code 4471.", "We walked to the old mill.");
const search = { text: "What is the code that opens the safe?", tokens: 35 };

describe("without the reader", () => {
  function open(reader) {
    const logger = { ...silentLogger, warn: vi.fn() };
    const retriever = createRetriever({ encoder, logger, reader: reader(logger) });
    onTestFinished(retriever.close);
    return { retriever, warn: logger.warn };
  }

  test("because the hub does not have it, passages are found by their words, and it is asked for once", async () => {
    const [mock, modelDir] = [await startMockOpenAi(), mkdtempSync(path.join(tmpdir(), "reader-"))];
    onTestFinished(() => mock.close().then(() => rmSync(modelDir, { recursive: true })));
    const { retriever, warn } = open((logger) => readerDownload({ modelDir, hub: { endpoint: mock.url }, logger }));
    expect(await retriever.find([diary], search)).toMatchObject([{ label: "Page 2" }]);
    expect(await retriever.meanings(["contract"])).toEqual([]);
    expect(warn).toHaveBeenCalledOnce();
  });

  test("because its files are damaged, passages are found by their words", async () => {
    const files = async () => ({ network: "package.json", tokenizer: "README.md" });
    const { retriever, warn } = open(() => ({ files, stop() {} }));
    expect(await retriever.find([diary], search)).toMatchObject([{ label: "Page 2" }]);
    expect(warn).toHaveBeenCalledWith(expect.anything(), expect.stringContaining("The reader failed"));
  });

  test.each([
    ["request", diary, "¿Cuál es el código que abre la caja fuerte?"],
    ["text", "La caja fuerte se abre con el código 4471, y hoy hace muy buen tiempo en la ciudad.", search.text],
  ])("because the %s is not English, nothing is downloaded", async (_, document, text) => {
    const files = vi.fn();
    const { retriever } = open(() => ({ files, stop() {} }));
    expect(JSON.stringify(await retriever.find([document], { text, tokens: 200 }))).toContain("4471");
    expect(files).not.toHaveBeenCalled();
  });

  test("the language of a text is not checked again at the next search", async () => {
    const glance = vi.spyOn(encoder, "glance");
    onTestFinished(() => glance.mockRestore());
    const { retriever } = open(() => ({ files: vi.fn(), stop() {} }));
    await retriever.find([diary], search);
    expect(glance).toHaveBeenCalled();
    glance.mockClear();
    await retriever.find([diary], { ...search, text: "Where did we walk to?" });
    expect(glance.mock.calls).toEqual([[[expect.objectContaining({ text: "Where did we walk to?" })]]]);
  });
});

describe("with the real reader, a download of 23 MB", async () => {
  const hub = { endpoint: process.env.HF_ENDPOINT || "https://huggingface.co", token: process.env.HF_TOKEN };
  const reader = readerDownload({ modelDir: process.env.MODEL_DIR || defaultModelDir, hub, logger: silentLogger });
  const retriever = createRetriever({ encoder, logger: silentLogger, reader });
  afterAll(retriever.close);
  const isHere = () => expect.poll(reader.files).toBeDefined();

  test("a passage that means the request is found among others that share its words", async () => {
    await isHere();
    const text = pages(
      "I can bring my laptop to the office.",
      "Can I bring my lunch to work? Yes, I can bring my lunch to work.",
      "I can bring my bicycle to work.",
      "Pets are welcome on the premises.",
      "I can take my umbrella to work.",
    );
    const found = await retriever.find([text], { text: "Is there a rule about animals in the building?", tokens: 50 });
    expect(found).toContainEqual(expect.objectContaining({ label: "Page 4" }));
  });

  test("an order's number is found among many like it", async () => {
    await isHere();
    const text = pages(...Array.from({ length: 200 }, (_, n) => `The order A${1200 + n} was sent to the shop today.`));
    const found = await retriever.find([text], { text: "Where was the order A1234 sent?", tokens: 50 });
    expect(JSON.stringify(found)).toContain("A1234");
  });

  test.each([
    ["When does the contract end?", ["scan1.pdf", "employment-agreement.docx", "lease_2024.pdf"]],
    ["When does the contract for employment end?", undefined],
    ["What is the deadline?", undefined],
    ["Who is the author of the menu?", undefined],
  ])("“%s” could mean %j", async (message, names) => {
    await isHere();
    const others = ["employment-agreement.docx", "lease_2024.pdf", "menu.txt", "timetable.xlsx", "minutes.txt"];
    const files = [{ name: "scan1.pdf", title: "Service Agreement" }, ...others.map((name) => ({ name, title: "" }))];
    const found = await whichFile({ message, locale: "en", files, earlier: [], meanings: retriever.meanings });
    expect(found?.question.options.map(({ label }) => label)).toEqual(names);
  });
});
