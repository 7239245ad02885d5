import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { wordingFor } from "@/lib/clarification/locales/wording";
import { answered, asked, branch, changed, clarification, question, said, summary } from "../client/fixtures";
import { button, noButton, openChat, refusal } from "./fake-server";

const SKIP = "Skip — use your best guess";
const openCard = (fields, routes) => openChat([said("Mercury"), asked(clarification(fields))], routes);
const replied = (outcome, answers = []) =>
  said("a reply", { reply: { clarification_id: "q1", intent: "ANSWERED", decided_by: "rules", outcome, answers } });
const element = { question: question(), values: ["element"], text: "The element" };
const yesNo = question({ id: "confirm", type: "yes_no", question: "Delete it?", options: [], preselected: null });
const where = question({
  id: "location",
  type: "location_picker",
  question: "Where?",
  options: [],
  preselected: null,
  required: true,
});
const who = question({ id: "target_type", type: "single_choice", question: "Who?" });

test.each([
  ["The element", {}, { answers: { sense: "element" } }],
  [SKIP, {}, { skip: true }],
  ["What do you mean?", {}, { clarification_response: "What do you mean?", is_clarification_response: true }],
  ["Show both", { last: "way_out" }, { answers: { sense: ["planet", "element"] } }],
  ["No", { questions: [yesNo], mode: "action" }, { answers: { confirm: "no" } }],
])("one tap on %s replies, and keeps what was typed", async (name, fields, expected) => {
  const { user, sentTo, composer } = await openCard(fields);
  await user.type(composer, "half a thought");
  await user.dblClick(button(name));
  expect(sentTo("POST /api/chat")).toMatchObject([{ conversation_id: "c1", clarification_id: "q1", ...expected }]);
  expect(composer).toHaveValue("half a thought");
});

test("a card in another language has no English on it, and asks for its explanation in that language", async () => {
  const { card: labels } = wordingFor("es");
  const questions = [{ ...yesNo, question: "¿Eliminar?" }];
  const { user, sentTo } = await openCard({ questions, locale: "es", labels, last: "way_out" });
  const buttons = within(screen.getByRole("group", { name: "Pregunta" })).getAllByRole("button");
  expect(buttons.map((each) => each.textContent)).toEqual([
    labels.yes,
    labels.no,
    labels.skip_and_guess,
    labels.explain,
    labels.needless,
  ]);
  await user.click(button(labels.explain));
  expect(sentTo("POST /api/chat")).toMatchObject([{ clarification_response: "¿Qué quieres decir?" }]);
});

test("the question is printed once, with its best guess marked", async () => {
  await openCard();
  expect(screen.getAllByText(/Which Mercury/)).toHaveLength(1);
  expect(button("The planet")).toHaveAccessibleDescription("Best guess Closest to the Sun");
  expect(noButton("Show both")).toBe(true);
});

test("the second half of a double click chooses nothing on a card that has just appeared", async () => {
  const { sentTo } = await openCard();
  fireEvent.click(button("The planet"), { detail: 2 });
  expect(sentTo("POST /api/chat")).toEqual([]);
  expect(button("The planet")).toBeEnabled();
});

test("a yes/no card has no Skip", async () => {
  await openCard({ questions: [yesNo], mode: "action" });
  expect([noButton("Yes"), noButton(/Skip/)]).toEqual([false, true]);
});

test("a typed reply carries the open question", async () => {
  const { user, sentTo, composer } = await openCard();
  await user.type(composer, "the metal{Enter}");
  expect(sentTo("POST /api/chat")).toMatchObject([
    {
      is_clarification_response: true,
      clarification_response: "the metal",
      original_query: "Mercury",
      clarification_id: "q1",
    },
  ]);
});

test("after an explanation there is one card, under the newest message", async () => {
  await openChat([said("Mercury"), asked(), replied(null), asked(clarification(), "It has two meanings. ")]);
  const newest = within(screen.getAllByRole("article").at(-1));
  expect(newest.getByText("It has two meanings.")).toBeVisible();
  expect(newest.getByRole("button", { name: "The planet" })).toBe(button("The planet"));
});

test("a card of two waits for its required place, and Enter chooses nothing", async () => {
  const locations = [{ id: "us-tulsa", name: "Tulsa", display_name: "Tulsa, OK", country_code: "US", level: "city" }];
  const { user, sentTo } = await openCard(
    { questions: [where, who], mode: "civic" },
    { "GET /api/locations": { locations } },
  );
  expect(button("Continue")).toBeDisabled();
  expect(screen.getByRole("radio", { name: "The planet" })).toBeChecked();
  await user.type(await screen.findByRole("combobox", { name: "Where?" }), "tul{Enter}");
  await user.click(await screen.findByRole("option", { name: /Tulsa, OK/ }));
  expect(sentTo("POST /api/chat")).toEqual([]);
  await user.click(button("Continue"));
  expect(sentTo("POST /api/chat")[0].answers).toEqual({ location: "us-tulsa", target_type: "planet" });
});

test("a civic place question always offers Nationwide", async () => {
  const { user, sentTo } = await openCard({ questions: [where], mode: "civic" });
  await user.click(await screen.findByRole("radio", { name: "Nationwide" }));
  await user.click(button("Continue"));
  expect(sentTo("POST /api/chat")[0].answers).toEqual({ location: "nationwide" });
});

test.each([
  ["answered", [element], "The element"],
  ["skipped", [], "Skipped"],
  ["cancelled", [], "Cancelled"],
  ["unanswered", [], "Not answered"],
])("a card that was %s shows so, and cannot be submitted", async (outcome, answers, shown) => {
  await openChat([said("Mercury"), asked(), replied(outcome, answers), answered("Done")]);
  expect(screen.getByRole("group", { name: "Closed question" })).toHaveTextContent(shown);
  expect(noButton("The planet")).toBe(true);
});

test("a closed card's choice is changed by a request of its own", async () => {
  const { user, sentTo } = await openChat([said("Mercury"), asked(), replied("answered", [element]), answered("Hg")]);
  await user.click(button("Change"));
  await user.click(button("The planet"));
  expect(sentTo("POST /api/messages/m1/choice")).toMatchObject([{ answers: { sense: "planet" } }]);
});

test("nothing about a finished action can be done again", async () => {
  const reply = replied("answered");
  const inAction = changed(reply, { mode: "action" });
  const done = answered("Opened.", { mode: "action", action: { type: "open_note", id: "n1", title: "Links" } });
  await openChat([asked(clarification({ questions: [yesNo], mode: "action" })), inAction, done]);
  expect(["Change", "Regenerate", "Edit message"].map(noButton)).toEqual([true, true, true]);
  expect(screen.getByRole("link", { name: "Open Links" })).toHaveAttribute("href", "/n/n1");
  expect(location.pathname).toBe("/");
});

test("a card that another tab closed says so, and catches up", async () => {
  let messages = branch(said("Mercury"), asked());
  const { user } = await openCard(
    {},
    {
      "GET /api/conversations/c1": () => ({ ...summary, messages }),
      "POST /api/chat": refusal(409, "question_closed", "That question is already closed."),
    },
  );
  messages = branch(said("Mercury"), asked(), replied("answered", [element]), answered("Hg"));
  await user.click(button("The planet"));
  expect(await screen.findByText(/perhaps in another tab/)).toBeVisible();
  expect(await screen.findByRole("group", { name: "Closed question" })).toHaveTextContent("The element");
});

test("a needless question can be reported, and stays open", async () => {
  const [, card] = branch(said("Mercury"), asked());
  const route = "POST /api/messages/m1/feedback";
  const { user, sentTo } = await openCard({}, { [route]: changed(card, { needless: true }) });
  await user.click(button("You didn't need to ask"));
  await waitFor(() => button("Noted, thank you"));
  expect(sentTo(route)).toEqual([{ needless: true }]);
  expect(button("The planet")).toBeEnabled();
});
