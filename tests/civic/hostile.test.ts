import fc from "fast-check";
import { expect, test } from "vitest";
import type { Civic } from "@/lib/civic/civic";
import { PACKS } from "@/lib/civic/countries/packs";
import { isAppError } from "@/lib/protocol/app-error";
import { civicResultSchema } from "@/lib/protocol/civic";
import { fewerRuns } from "../support/fewer-runs";
import { about, setUp } from "./set-up";

const PIECES = [
  ..."rent|Portland|in|St.|University of|Acme Inc|Congress|NHS|Syria|the mayor|tuition|IP1 1ZZ|94110|__proto__|constructor".split(
    "|",
  ),
  ...[" ", " ", " ", ", ", ". ", "\n", "'s", "\0", "\ud800", "İ", "ß", "東京", "😀", "\u202e", "<b>"],
];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30 }),
  fc.string({ unit: "binary", maxLength: 200 }),
);

/** Either a whole valid result or a refusal that says why, and never a crash. */
async function expectSound(civic: Civic, request: ReturnType<typeof about>) {
  try {
    expect((await civic.assess(request)).questions.length).toBeLessThanOrEqual(2);
    const result = civicResultSchema.parse({ ...(await civic.resolve(request)), ...(await civic.write(request)) });
    expect(request.complaint).toContain(result.voice_sample);
    expect(result.letter?.length).toBeLessThan(1_400);
    expect(result.url_slug).toMatch(/^[a-z0-9]+(-[a-z0-9]+){1,3}$/);
    expect(result.subject_line).not.toMatch(/\p{Cc}|\p{Cs}/u);
    expect(result.topics).toEqual(result.topics.map((topic) => topic.toLowerCase()));
    expect(new Set(result.offices.map(({ id }) => id)).size).toBe(result.offices.length);
  } catch (error) {
    if (!isAppError(error) || error.code !== "invalid_request") throw error;
  }
}

test("any complaint, answers and address give a valid result or a clear refusal", async () => {
  const { civic } = await setUp();
  await civic.rosters.update();
  const answers = fc.record(
    {
      location: fc.oneof(
        text,
        fc.constantFrom("nationwide", "Leeds", "England", "Guam", "DC", "Texas", "France", "Hollywood"),
      ),
      scope: fc.constantFrom("local", "state", "national", "international", "institution", "corporate"),
      target_type: fc.constantFrom("government", "corporate", "institutional", "other"),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(text, answers, text, (complaint, answers, address) =>
      expectSound(civic, about(complaint, { answers, address })),
    ),
    fewerRuns,
  );
});

test("any draft from a model gives valid wording", async () => {
  let reply: unknown;
  const { civic } = await setUp({ reply: () => reply });
  const draft = fc.record({
    subject_line: text,
    core_issue: text,
    topics: fc.array(text),
    url_slug: text,
    voice_sample: text,
  });
  await fc.assert(
    fc.asyncProperty(text, draft, (complaint, drawn) => {
      reply = drawn;
      return expectSound(civic, about(complaint));
    }),
    fewerRuns,
  );
});

test("any search gives at most ten places", async () => {
  const { civic } = await setUp();
  await fc.assert(
    fc.asyncProperty(
      text,
      async (q) => void expect((await civic.searchLocations({ q })).length).toBeLessThanOrEqual(10),
    ),
  );
});

test.each(PACKS.flatMap(({ rosters }) => rosters))("any bytes give $id valid rows or an error", async (roster) => {
  const files = fc.oneof(fc.uint8Array({ maxLength: 1_200 }), fc.json(), text);
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const rows = await (async () => roster.parse(Buffer.from(file)))().catch(() => []);
      expect(rows.filter((row) => !roster.row.safeParse(row).success)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test.each([
  "a",
  "a.",
  "a'",
  " ",
  "1",
  "1,",
  ",",
  "A ",
  "in Springfield ",
  "Acme Inc ",
  "University of ",
  "San ",
  "é",
  "\u0301",
  "\ud800",
  "\n",
  "! ",
])("100,000 characters of %j are handled in every field", async (piece) => {
  const flood = `x${piece.repeat(100_000)}`.slice(0, 99_999) + "!";
  const draft = { subject_line: flood, core_issue: flood, topics: [flood], url_slug: flood, voice_sample: flood };
  const { civic } = await setUp({ reply: () => draft });
  await expectSound(civic, about(flood, { address: flood, userLocation: { country_code: "US", name: flood } }));
  await expectSound(civic, about("fix the roads", { answers: { location: flood } }));
  expect((await civic.searchLocations({ q: flood })).length).toBeLessThanOrEqual(10);
});
