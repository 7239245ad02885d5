import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isAppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import { fewerRuns } from "../support/fewer-runs";
import { askbackExport, chatGpt, conversation, fixture, makeZip, message, TIME, zipOfCount } from "./samples";
import { useStore } from "./use-store";

const person = useStore();
const list = JSON.stringify([chatGpt("one"), chatGpt("two")]);
const zipped = (claims = {}) => makeZip({ "conversations.json": list }, claims);
/** A sound conversation comes first, and must not be stored either. */
const second = (broken: object) => askbackExport({ conversations: [conversation("sound"), broken] });
const withFile = (base64: string) =>
  askbackExport({
    attachments: [{ id: "f", conversation_id: "c", name: "a", notice: null, created_at: TIME, text: "", base64 }],
  });
const note = { id: "n", workspace_id: "gone", title: "A", body: "", created_at: TIME, updated_at: TIME };

test.each([
  ["nothing", "", /is empty/],
  ["a web page", "<!doctype html>", /a web page/],
  ["plain text", "Dear diary", /neither JSON nor a zip/],
  ["Windows-1252", Buffer.from('["caf\xE9 au lait"]', "latin1"), /not text in UTF-8/],
  ["gzip", gzipSync(list), /gzip/],
  ["cut JSON", list.slice(0, -40), /cut short: its JSON ends in item 2/],
  ["a slip in the JSON", list.replace('"two"', "two"), /not valid JSON in item 2/],
  ["text after the JSON", `${list} oops`, /not valid JSON/],
  ["other JSON", { conversations: [{ id: 1 }] }, /not an export of Askback, ChatGPT, Claude/],
  ["another app's list", [chatGpt("one"), { turns: [] }], /item 2 has no “mapping”/],
  [
    "a newer version",
    { conversations: [{ new: "shape" }], format: "askback", version: 2 },
    /version 2.*Upgrade Askback/,
  ],
  ["no version", { format: "askback", conversations: [] }, /“version” is missing/],
  ["no list of conversations", askbackExport({ conversations: {} }), /“conversations” is not valid/],
  ["a bad preference", askbackExport({ preferences: { ask: "always" } }), /“preferences.ask”/],
  ["a bad time", second(conversation("c", [], { created_at: "May" })), /Conversation 2 .*“created_at” must be a time/],
  [
    "a time past the year 9999",
    second(conversation("c", [], { created_at: "9999-12-31T23:00:00-05:00" })),
    /must be a time/,
  ],
  [
    "bad metadata",
    second(conversation("c", [message("a", null, { metadata: { clarification: {} } })])),
    /Message 1 of conversation 2 .*“metadata.clarification.id” is missing/,
  ],
  [
    "a flood of bad metadata",
    second(conversation("c", [message("a", null, { metadata: { attachments: Array(500_000).fill({}) } })])),
    /too many parts/,
  ],
  ["a circle", second(conversation("c", [message("a", "b"), message("b", "a")])), /in a circle/],
  ["a missing parent", second(conversation("c", [message("a", "gone")])), /follows “gone”, which is missing/],
  ["a repeated id", second(conversation("c", [message("a", null), message("a", null)])), /same id/],
  ["a missing leaf", second(conversation("c", undefined, { leaf_id: "gone" })), /“leaf_id”/],
  ["a note with no workspace", askbackExport({ notes: [note] }), /workspace “gone”/],
  ["a damaged attachment", withFile("ab!d"), /Attachment 1 .*not base64/],
  [
    "an attachment over the limit",
    withFile(Buffer.alloc(LIMITS.attachmentBytes + 1).toString("base64")),
    /larger than 20 MB/,
  ],
  ["a cut zip", zipped().subarray(0, -30), /zip file is damaged/],
  ["a zip with a wrong checksum", zipped({ crc: 1 }), /zip file is damaged/],
  ["a zip that understates its size", zipped({ size: 10 }), /zip file is damaged/],
  ["a zip that unpacks to 4 GB", zipped({ size: 4e9 }), /unpack to more than 1024 MB/],
  [
    "a zip of 100 MB of spaces",
    makeZip({ "conversations.json": `[${" ".repeat(1e8)}]` }),
    /more than 64,000,000 characters/,
  ],
  ["a zip of a million files", zipOfCount(1e6), /more than 200,000 files/],
  ["a zip with a password", zipped({ flags: 1 }), /password/],
  ["a zip of something else", makeZip({ "a.txt": "a" }), /holds no conversations.json/],
  ["a zip in a zip", makeZip({ "inner.zip": zipped() }), /import the zip of conversations inside/],
  [
    "a zip with one bad part",
    makeZip({ "conversations-000.json": list, "conversations-001.json": "[{" }),
    /conversations-001.json in the zip is cut short/,
  ],
])("importing %s names the cause and changes nothing", async (_, file, cause) => {
  const ann = person();
  await expect(ann.import(file)).rejects.toMatchObject({ name: "AppError", message: expect.stringMatching(cause) });
  expect(await ann.rowCount()).toBe(0);
  expect(readdirSync(ann.database.location.dataDir).filter((name) => name.includes("import"))).toEqual([]);
});

/** Either all is stored and can be exported and imported again, or nothing is and the message is for a person. */
async function isTakenOrRefused(file: unknown) {
  const ann = person();
  const error = await ann.import(file).then(
    () => undefined,
    (cause) => cause,
  );
  if (error) expect([isAppError(error) && error.status < 500, await ann.rowCount()], error.message).toEqual([true, 0]);
  else expect((await ann.import(await ann.export())).imported).toBe(0);
}

test.each(["askback-1.json", "chatgpt.json"])(
  "%s with any one value changed is taken whole or refused",
  async (name) => {
    const odd = fc.oneof(
      fc.constantFrom(undefined, null, "", " ", "\0", "\uD800", "__proto__", -1, [], {}),
      fc.jsonValue({ maxDepth: 1 }),
    );
    let count = 0;
    JSON.parse(fixture(name), () => count++);
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.nat(count - 2)), odd, (place, value) => {
        let index = 0;
        return isTakenOrRefused(JSON.parse(fixture(name), (_, original) => (index++ === place ? value : original)));
      }),
      fewerRuns,
    );
  },
);

test("a zip with any one byte changed is taken whole or refused", async () => {
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(zipped().length - 1)), fc.nat(255), (at, byte) =>
      isTakenOrRefused(zipped().fill(byte, at, at + 1)),
    ),
    fewerRuns,
  );
});
