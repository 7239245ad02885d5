import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { whichFile } from "@/lib/clarification/gaps/which-file";
import { createEncoder } from "@/lib/encoder/create-encoder";
import { createRemoteModel } from "@/lib/models/remote/create-remote-model";
import { createFinder } from "@/lib/retrieval/create-finder";
import { createRetriever } from "@/lib/retrieval/create-retriever";
import { toPassages } from "@/lib/retrieval/passages";
import { useLoopWorld } from "../support/loop-world";
import { startMockOpenAi } from "../support/mock-openai";
import { silentLogger as logger } from "../support/test-database";

const encoder = createEncoder();
const newPerson = useLoopWorld(createRetriever({ encoder, logger }));
const filler = (lines: number) =>
  Array.from({ length: lines }, (_, n) => `Entry ${n} records that the weather was mild.\n`).join("");

const textFile = (name: string, text: string) =>
  ({ name, text, data: Buffer.from("x"), size: 1, kind: "text", media_type: "text/plain", notice: null }) as const;

describe("with a 4k context", async () => {
  const mock = await startMockOpenAi();
  afterAll(() => mock.close());
  const sent = () => JSON.stringify(mock.requests.at(-1).body.messages);
  const report = (lines: number) =>
    `[Page 1]\n${filler(lines)}[Page 2]\nThe safe opens with 4471.\n[Page 3]\n${filler(lines)}`;

  async function attach(text: string, listed: object = { context_length: 4096 }) {
    mock.setModels([{ id: "small", ...listed }]);
    const { store, send, model } = newPerson();
    model.stream = createRemoteModel({ baseUrl: mock.url, model: "small", logger }).stream;
    const { id } = await store.attachments.create(textFile("report.pdf", text));
    await send({ message: "Here is a report", attachment_ids: [id] });
    return async (message: string) => (await send({ message })).message.metadata;
  }

  test("a fact in the middle of a 2 MB file reaches the model at the tenth question, and is cited", async () => {
    const ask = await attach(report(22_000));
    for (let turn = 2; turn < 10; turn++) await ask(`What was the weather in entry ${turn}?`);
    const { sources, notices } = await ask("What is the combination of the safe?");
    const source = sources.find(({ passage }) => passage.page === 2);
    expect(source).toMatchObject({ title: "report.pdf", passage: { text: "The safe opens with 4471." } });
    expect(sent()).toContain(`[${source.number}] Page 2\\nThe safe opens with 4471.`);
    expect(sent()).not.toContain("cut to fit");
    expect(notices).toContainEqual(expect.stringContaining("read only the passages"));
  });

  test("only the passages that the answer cites stay under it", async () => {
    const ask = await attach(report(1000));
    mock.enqueue("It was mild [1].");
    expect((await ask("How was the weather in entries 7, 500 and 900?")).sources).toMatchObject([{ number: 1 }]);
  });

  test("a short file stays whole when the turn that it came with is dropped", async () => {
    const ask = await attach(report(5));
    for (let turn = 0; turn < 3; turn++) await ask("Think about this. ".repeat(300));
    expect((await ask("And the safe?")).sources).toBeUndefined();
    expect(sent()).toMatch(/\[File: report.pdf].*4471/);
    expect(sent()).not.toContain("Here is a report");
  });

  test("that only a refusal reveals, the passages are chosen again", async () => {
    const ask = await attach(report(1000), {});
    mock.enqueue({ status: 400, body: { error: { message: "The maximum context length is 4096 tokens." } } });
    const { sources } = await ask("What is the combination of the safe?");
    expect(sent()).toContain("4471");
    expect(sent().length).toBeLessThan(12_000);
    expect(sources.length).toBe(sent().match(/\[\d+] Page/g)?.length);
  });
});

test("a passage of a workspace's note is cited, and stays under the answer", async () => {
  const { store, send, model } = newPerson();
  const workspace = await store.workspaces.create("Home");
  const body = `${filler(100)}\nThe safe opens with 4471.\n\n${filler(100)}`;
  const note = await store.notes.create(workspace.id, { title: "Diary", body });
  const { sources } = (await send({ message: "How does the safe open?", workspace_id: workspace.id })).message.metadata;
  const source = sources.find(({ passage }) => passage.text.includes("4471"));
  expect(source).toMatchObject({ title: "Diary", passage: { note_id: note.id } });
  expect(model.requests.at(-1).messages[0].content).toContain(
    `[${source.number}] Diary: ${source.passage.text.trim()}`,
  );
});

test("passages hold all of any text, in order, with no character cut in two", () => {
  const unit = fc.constantFrom("word ", "End. ", "\n", "\n\n", "a,b", "語", "😀", "😀".repeat(400));
  fc.assert(
    fc.property(fc.string({ unit, size: "medium" }), (rest) => {
      const pieces = toPassages([`a${rest}`]).map(({ text }) => text);
      return pieces.join("") === `a${rest}` && pieces.every((text) => text.length <= 600 && text.isWellFormed());
    }),
  );
});

describe("what is found", () => {
  const find = async (text: string, request: string, before?: string) =>
    (await createFinder([text], encoder.wordVectors))({ text: request, before, tokens: 500 });
  const book = `[Page 1]\n${filler(300)}[Page 2]\nA physician visits every Tuesday.\n[Page 3]\n${filler(300)}`;

  test.each([
    ["When can I see a doctor here?", undefined],
    ["¿Cuándo viene el médico al edificio?", undefined],
    ["How often?", "Is there a physician?"],
  ])("for “%s” is the passage that means it", async (request, before) => {
    expect(await find(book, request, before)).toContainEqual(expect.objectContaining({ label: "Page 2" }));
  });

  test("in a table comes with the names of its columns", async () => {
    const rows = Array.from({ length: 2000 }, (_, n) => `A${n},${n % 7}\n`).join("");
    const found = (await find(`order,crates\n${rows}`, "How many crates are in A1234?")).find(({ text }) =>
      text.includes("A1234,2"),
    );
    expect(found?.columns).toBe("order,crates");
  });
});

describe("with several files", () => {
  const named = (...names: string[]) => names.map((name) => ({ name, title: "" }));
  const files = [
    ...named("acme_contract.pdf", "BoltContract2024.docx", "menu.txt"),
    { name: "scan.pdf", title: "Contract for the van" },
  ];
  const asked = async (message: string, among = files) => {
    const found = await whichFile({ message, files: among, earlier: [], meanings: async () => [] });
    return found?.outcome === "ask" ? [found.question.question, found.question.options.length] : undefined;
  };

  test.each([
    ["When does the contract end?", files, ["Which file do you mean?", 3]],
    ["¿Cuándo termina el contrato?", named("contrato-a.pdf", "contrato-b.pdf"), ["¿A qué archivo te refieres?", 2]],
    ["这份合同什么时候到期？", named("租房合同.pdf", "劳动合同.pdf"), ["你指的是哪个文件？", 2]],
  ])("“%s” is asked about", async (message, among, question) => {
    expect(await asked(message, among)).toEqual(question);
  });

  test.each([
    "When does the contract with Acme end?",
    "Compare the contracts",
    "Which contract is cheaper?",
    "What is on the menu?",
  ])("“%s” is not", async (message) => expect(await asked(message)).toBeUndefined());

  test("the card is asked once, and its answer reaches the model", async () => {
    const { store, send, model } = newPerson();
    const upload = async (name: string) => (await store.attachments.create(textFile(name, "Terms"))).id;
    await send({
      message: "Here they are",
      attachment_ids: [await upload("flat-contract.txt"), await upload("job-contract.txt")],
    });
    expect((await send({ message: "When does the contract end?" })).message.content).toBe("Which file do you mean?");
    await send({ message: "flat-contract.txt" });
    expect(model.requests.at(-1).messages.at(-1).content).toContain("(Which file do you mean?): flat-contract.txt");
    const { metadata } = (await send({ message: "Who signed the contract?" })).message;
    expect(metadata.assumptions).toEqual([{ text: "Assuming flat-contract.txt", alternatives: ["job-contract.txt"] }]);
  });
});
