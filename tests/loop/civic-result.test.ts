import { describe, expect, test } from "vitest";
import { countRequest } from "@/lib/insights/events/count-request";
import { civicDraftSchema } from "@/lib/protocol/civic-draft";
import { setUp, titles } from "../civic/set-up";
import { scriptedEncoder } from "../support/encoders";
import { useLoopWorld } from "../support/loop-world";

const newPerson = useLoopWorld();

const PROBLEM = "The potholes in Austin never get fixed";
const COMPLAINT = `Good morning. I hope this email finds you well. ${PROBLEM}.`;
const MODELS_LINE = "Potholes never get fixed";
const MODELS = { subject_line: MODELS_LINE, core_issue: "", topics: [], url_slug: "", voice_sample: "" };
const HEADS = { scope: { local: 1 }, target: { government: 1 }, topic: { roads: 1 } };
const MARKED = { problem: `${PROBLEM} streetlights are out`, problem_place: "Austin Denver Evanston Portland" };

/** Someone who has just complained on the page, with the real civic mode behind a scripted encoder. */
async function complain(message = COMPLAINT, { reply = () => MODELS, marked = MARKED, ...request } = {}) {
  const encoder = scriptedEncoder({ heads: HEADS, marked });
  const { civic, generateObject } = await setUp({ encoder, reply });
  const person = newPerson({ "What of the snow in Denver?": { reply: { intent: "NEW_TOPIC" } } }, civic);
  const say = (text) => person.send({ message: text, mode: "civic", defer_wording: true, ...request });
  const first = await say(message);
  const edit = async (change, { id } = first.message) => (await person.chat.editCivic(id, change)).metadata.civic;
  return { ...person, ...first, civic, generateObject, say, edit, draft: first.message.metadata.civic };
}

const idOf = ({ offices }, title) => offices.find((office) => title.test(office.title)).id;
const untickedIn = ({ offices, unticked }) => titles({ offices: offices.filter(({ id }) => unticked.includes(id)) });
const wordsOf = ({ subject_line, core_issue, letter }) => [subject_line, core_issue, letter].join("\n");

describe("the wording", () => {
  test("is the person's own at once, names the chat, and then gives way to the model's", async () => {
    const { draft, edit, generateObject, chat, conversation_id } = await complain();
    expect(civicDraftSchema.parse(draft)).toMatchObject({ subject_line: PROBLEM, awaits_wording: true });
    expect(generateObject).not.toHaveBeenCalled();
    expect((await chat.readConversation(conversation_id)).title).toBe(PROBLEM);
    expect(await edit({ reword: true })).toMatchObject({ subject_line: MODELS_LINE, awaits_wording: false });
    await edit({ reword: true });
    expect(generateObject).toHaveBeenCalledOnce();
  });

  test("is the model's for a program that does not ask to defer it", async () => {
    expect((await complain(COMPLAINT, { defer_wording: undefined })).draft.subject_line).toBe(MODELS_LINE);
  });

  test.each([
    [{ subject_line: "Mine" }, { subject_line: "Mine" }],
    [{ letter: "My letter" }, { letter: "My letter", subject_line: MODELS_LINE }],
    [{ accepted: true }, { subject_line: PROBLEM, accepted: true }],
    [{ location: "Denver, CO" }, { subject_line: "The potholes in Denver never get fixed", awaits_wording: true }],
  ])("does not undo %j, made while the model wrote", async (change, kept) => {
    let arrive;
    const { edit, generateObject } = await complain(COMPLAINT, { reply: () => new Promise((go) => (arrive = go)) });
    const reworded = edit({ reword: true });
    await expect.poll(() => generateObject.mock.calls).toHaveLength(1);
    await edit(change);
    arrive(MODELS);
    expect(await reworded).toMatchObject(kept);
  });

  test("is written from every reply that was typed to the card, word for word", async () => {
    const { say, edit, generateObject } = await complain("The potholes never get fixed");
    const replies = ["what do you mean?", "Denver, right outside  the Elm St. school!"];
    await say(replies[0]);
    const { message } = await say(replies[1]);
    await edit({ reword: true }, message);
    await edit({ another: true }, message);
    expect(generateObject).toHaveBeenCalledTimes(2);
    for (const [{ messages }] of generateObject.mock.calls)
      for (const reply of replies) expect(messages.at(-1).content).toContain(reply);
  });
});

describe("a change", () => {
  test("of place after a ZIP code moves the offices, the address and the wording", async () => {
    const { edit, civic } = await complain();
    await civic.rosters.update();
    await edit({ address: "78701" });
    const moved = await edit({ location: "Denver, CO" });
    expect([moved.address, titles(moved)]).toEqual([undefined, expect.arrayContaining(["Mayor of Denver"])]);
    expect(`${titles(moved)} ${wordsOf(moved)}`).not.toMatch(/Austin|Texas|TX/);
  });

  test("of place withdraws the offer to remember the old one", async () => {
    const { say, chat } = await complain("The potholes never get fixed");
    const { id, metadata } = (await say("Austin")).message;
    expect(metadata.remember).toMatchObject({ value: "Austin" });
    expect((await chat.editCivic(id, { location: "Denver, CO" })).metadata.remember).toBeUndefined();
  });

  test("of place takes the old town's state with it, and keeps what was written by hand", async () => {
    const marked = { ...MARKED, problem: `${PROBLEM} Texas` };
    const { edit } = await complain("The potholes in Austin, Texas never get fixed", { marked });
    await edit({ subject_line: "Mine" });
    const moved = await edit({ location: "Denver, CO" });
    expect(moved).toMatchObject({ subject_line: "Mine", core_issue: "The potholes in Denver never get fixed." });
  });

  test("of place does not rewrite the person's life, and says to check the letter", async () => {
    const marked = { ...MARKED, problem: "The potholes never get fixed" };
    const { edit } = await complain("I grew up in Austin. The potholes never get fixed.", { marked });
    const { letter, notices } = await edit({ location: "Denver, CO" });
    expect(letter).toMatch(/I grew up in Austin.*Denver/);
    expect(notices.at(-1)).toContain("Your own words name Austin");
  });

  test.each([
    [{ scope: "state" }, { location: "nationwide" }, "national"],
    [{ scope: "local" }, { location: "Colorado" }, "state"],
    [{ scope: "national" }, { location: "Denver, CO" }, "national"],
    [{ location: "nationwide" }, { scope: "local" }, "local"],
  ])("to %j and then to %j leaves the level %s", async (first, second, level) => {
    const { edit } = await complain();
    await edit(first);
    expect((await edit(second)).inferred_context.detected_scope).toBe(level);
  });

  test("of ZIP code, or a roster download, keeps Accepted and what was unticked, under its new name", async () => {
    const { edit, civic } = await complain();
    const national = await edit({ scope: "national" });
    await edit({ unticked: [idOf(national, /representative/i)], accepted: true });
    await civic.rosters.update();
    const named = await edit({ refresh: true });
    expect([national.missing_rosters.length > 0, named.missing_rosters]).toEqual([true, []]);
    const found = await edit({ address: "78701" });
    expect([found.accepted, untickedIn(found)]).toEqual([true, [expect.stringContaining("37")]]);
  });

  test("can be made to a result that an earlier version stored, whose line is kept", async () => {
    const { edit, store, message, draft, conversation_id } = await complain();
    const { letter, replies, edited, awaits_wording, channels, missing_rosters, ...rest } = draft;
    const civic = { ...rest, subject_line: "Perhaps mine", offices: rest.offices.map(({ why, ...office }) => office) };
    const conversation = await store.conversations.get(conversation_id);
    await store.messages.revise(conversation, message.id, ({ parts }) =>
      parts.map((part) => (part.type === "civic_result" ? { ...part, civic } : part)),
    );
    expect(civicDraftSchema.parse(await edit({ letter: "Mine" })).letter).toBe("Mine");
    const moved = await edit({ location: "Denver, CO" });
    expect(moved).toMatchObject({ subject_line: "Perhaps mine", letter: "Mine" });
    expect(titles(moved)).toContain("Mayor of Denver");
  });
});

describe("after a result", () => {
  test("another problem is a new complaint, though it is put as a question", async () => {
    const { message } = await (await complain()).say("Can someone fix the streetlights in Denver?");
    expect(titles(message.metadata.civic)).toContain("Mayor of Denver");
    expect(wordsOf(message.metadata.civic)).not.toContain("potholes");
  });

  test("a new subject that names a place does not move the old complaint there", async () => {
    const marked = { ...MARKED, problem: "potholes never get fixed" };
    const { message } = await (await complain(COMPLAINT, { marked })).say("What of the snow in Denver?");
    expect(message.metadata.civic.complaint).toBe("What of the snow in Denver?");
  });

  test("a place corrects the same complaint, even after other talk", async () => {
    const { say, recorded } = await complain();
    expect((await say("thank you")).message.content).toBe("A fake answer.");
    const { civic } = (await say("actually I meant Denver")).message.metadata;
    expect(civic).toMatchObject({
      subject_line: "The potholes in Denver never get fixed",
      replies: ["actually I meant Denver"],
    });
    expect(titles(civic)).toContain("Mayor of Denver");
    expect(recorded).toContainEqual({ type: "corrected" });
  });

  test("a correction that several towns fit is asked about", async () => {
    const { possible_interpretations } = await (await complain()).say("actually I meant Portland");
    expect(possible_interpretations).toEqual(expect.arrayContaining(["Portland, OR", "Portland, ME"]));
  });
});

const ACCEPT = { accepted: true };
const UNTICK = (draft) => ({ unticked: [draft.offices[0].id] });

test.each([
  ["Accept", [ACCEPT], 1],
  ["the model's wording, Accept", [{ reword: true }, ACCEPT], 1],
  ["untick, tick, Accept", [UNTICK, { unticked: [] }, ACCEPT], 1],
  ["Accept, a ZIP code", [ACCEPT, { address: "78701" }], 1],
  ["Accept, a refresh", [ACCEPT, { refresh: true }], 1],
  ["Accept, the same line saved again", [ACCEPT, { subject_line: PROBLEM }], 1],
  ["untick, Accept", [UNTICK, ACCEPT], 0],
  ["a rewritten line, Accept", [{ subject_line: "Mine" }, ACCEPT], 0],
  ["Accept with an edit of the letter open", [{ letter: "Mine", ...ACCEPT }], 0],
  ["Try another, Accept", [{ another: true }, ACCEPT], 0],
  ["another level, Accept", [{ scope: "state" }, ACCEPT], 0],
  ["Accept, untick, tick", [ACCEPT, UNTICK, { unticked: [] }], 0],
])("whether Insights counts it as accepted after %s", async (_, changes, accepted) => {
  const { edit, draft, recorded } = await complain();
  for (const change of changes) await edit(typeof change === "function" ? change(draft) : change);
  const { civic } = countRequest(recorded.map((event) => ({ ...event, at: 0 }))).tally;
  expect(civic).toMatchObject({ results: 1, accepted });
});
