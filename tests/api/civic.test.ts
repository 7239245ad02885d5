import { beforeEach, describe, expect, test } from "vitest";
import { subjectLineResponseSchema } from "@/lib/protocol/civic-draft";
import { converse, useApp } from "../support/use-app";

const app = useApp();
const RENT = "rent is out of control and landlords are getting away with murder";
const SF = "SF's 28-day housing policy makes it impossible to help homeless people get permanent housing";
const POTHOLES = "The potholes on my street in Tulsa never get fixed by the city.";
const titles = ({ offices }) => offices.map(({ title }) => title);

describe("POST /api/subject-line", () => {
  const post = (body) => app.api.post("/api/subject-line", body);

  test("a clear complaint gets its result at once", async () => {
    const body = subjectLineResponseSchema.parse((await post({ raw_input: SF })).body);
    expect(body).toMatchObject({
      needs_clarification: false,
      inferred_context: {
        detected_location: "San Francisco, CA",
        detected_scope: "local",
        detected_target_type: "government",
      },
    });
    expect(SF).toContain(body.voice_sample);
    expect(titles(body)).toContain("Mayor of San Francisco");
  });

  test("an unclear one asks, and finishing twice gives the same result", async () => {
    const { interaction_id, clarification_questions, subject_line } = (await post({ raw_input: RENT })).body;
    expect([clarification_questions.map(({ id }) => id), subject_line]).toEqual([
      ["location", "target_type"],
      undefined,
    ]);

    const first = await post({ interaction_id, answers: { location: "Portland, OR", target_type: "government" } });
    expect(titles(first.body)).toContain("Mayor of Portland");
    expect((await post({ interaction_id, skip: true })).body).toEqual(first.body);
  });

  test("skipping, or interactive_mode false, takes the best guess and states it", async () => {
    const { interaction_id } = (await post({ raw_input: RENT })).body;
    for (const { body } of [
      await post({ interaction_id, skip: true }),
      await post({ raw_input: RENT, interactive_mode: false }),
    ]) {
      expect(body).toMatchObject({ needs_clarification: false, subject_line: expect.any(String) });
      expect(JSON.stringify(body.assumptions)).toMatch(/nationwide/i);
    }
  });

  test.each([
    [{ answers: { location: "Xqzzyville" } }, "Xqzzyville"],
    [{ answers: { location: "nationwide", target_type: "wizards" } }, "wizards"],
    [{ answers: { location: "nationwide", colour: "red" } }, "colour"],
    [{ answers: { target_type: "government" } }, "location"],
    [{}, "answers or skip"],
  ])("%j gets a 400 that names it, and can still be finished", async (body, named) => {
    const { interaction_id } = (await post({ raw_input: RENT })).body;
    expect(await post({ interaction_id, ...body })).toMatchObject({
      status: 400,
      text: expect.stringContaining(named),
    });
    expect((await post({ interaction_id, answers: { location: "nationwide" } })).status).toBe(200);
  });

  test("an empty complaint is a 400, and an unknown interaction a 404", async () => {
    expect(await post({ raw_input: "  " })).toMatchObject({ status: 400, text: expect.stringContaining("raw_input") });
    expect((await post({ interaction_id: "unknown", skip: true })).status).toBe(404);
  });
});

describe("in a conversation", () => {
  // Or else the skips above would teach it to stop asking.
  beforeEach(() => app.api.delete("/api/learning"));
  const complain = (message, ...replies) => converse(app, { mode: "civic", message }, ...replies);

  test("the card explains itself and takes a typed place", async () => {
    const explained = await complain(RENT, "what do you mean?");
    expect(explained).toMatchObject({
      reply_intent: "META",
      clarification: { heading: "Quick question to get this right" },
    });
    const { message } = await app.api.chat({ conversation_id: explained.conversation_id, message: "Seattle" });
    expect(message.metadata.civic.inferred_context.detected_location).toBe("Seattle, WA");
  });

  test("a name that several cities share gets a second question", async () => {
    const which = await complain(RENT, "Portland");
    expect(which.possible_interpretations).toEqual(expect.arrayContaining(["Portland, OR", "Portland, ME"]));
    const { message } = await app.api.chat({ conversation_id: which.conversation_id, message: "Maine" });
    const target = which.clarification.settled.find(({ question }) => question.id === "target_type");
    expect(message.metadata.civic.inferred_context).toMatchObject({
      detected_location: "Portland, ME",
      detected_target_type: target.values[0],
    });
  });

  test("a place that stays unknown traps nobody", async () => {
    const { message } = await complain(RENT, "Xqzzyville", "Xqzzyville");
    expect(message.metadata.civic.notices[0]).toContain("couldn't find that place");
  });

  test("a home place settles where", async () => {
    const reply = await converse(app, {
      mode: "civic",
      message: "rent is too high",
      user_location: { country_code: "US", name: "San Francisco" },
    });
    expect(reply.clarification?.questions.map(({ id }) => id) ?? []).not.toContain("location");
  });

  test("the result can be edited, moved, trimmed and accepted", async () => {
    const { message } = await complain(POTHOLES);
    const edit = async (body) => (await app.api.patch(`/api/messages/${message.id}/civic`, body)).body;

    expect((await edit({ another: true })).metadata.civic.subject_line).not.toBe(message.metadata.civic.subject_line);
    await edit({ subject_line: "Fix the\r\npotholes", letter: "Please fill them." });
    const moved = (await edit({ location: "Oakland, CA" })).metadata.civic;
    const mayor = moved.offices.find(({ title }) => title === "Mayor of Oakland");
    const accepted = await edit({ unticked: [mayor.id], accepted: true });
    expect(accepted.metadata.civic).toMatchObject({
      subject_line: "Fix the potholes",
      letter: "Please fill them.",
      accepted: true,
    });
    expect(accepted.content).not.toContain("Mayor of Oakland");
    expect((await edit({ location: "Xqzzyville" })).error.message).toContain("Xqzzyville");
  });

  test.each([
    ["Can someone fix the streetlights in Denver?", "Mayor of Denver", /streetlights/],
    ["actually I meant Evanston", "Mayor of Evanston", /potholes/],
  ])("after a result, %j goes to the %s", async (message, office, problem) => {
    const { conversation_id } = await complain(POTHOLES);
    const { civic } = (await app.api.chat({ conversation_id, message, interactive_mode: false })).message.metadata;
    expect([titles(civic), civic.letter]).toEqual([expect.arrayContaining([office]), expect.stringMatching(problem)]);
    expect(civic.letter).not.toContain("Tulsa");
  });

  test("a request about the result goes to the model, and a new complaint does not", async () => {
    expect((await complain(POTHOLES, "Can you draft the full letter?")).message.content).toBe("A mock answer.");
    expect(
      (await complain(POTHOLES, "Amazon workers deserve better")).message.metadata.civic.inferred_context
        .detected_target_type,
    ).toBe("corporate");
  });
});
