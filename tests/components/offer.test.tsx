import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { answered, branch, question, said } from "../client/fixtures";
import { button, eventStream, noButton, openChat, refusal, startOf } from "./fake-server";

const CHOICE = "POST /api/messages/m1/choice";
const options = ["Windows", "Linux"].map((label) => ({ value: label.toLowerCase(), label }));
const system = question({ id: "os", options, preselected: null, depends_on: "Depends on your system" });
const code = question({ id: "code", type: "open", options: [], question: "Could you paste the code?" });
const place = question({ id: "place", type: "location_picker", options: [], question: "Where are you?" });

const offering = (offered, { answers = [], labels = undefined, ...fields } = {}) => [
  said("Help"),
  answered(
    "In general…",
    { mode: "chat", task: { mode: "chat", answers }, offer: { kind: "missing_detail", question: offered, labels } },
    fields,
  ),
];

test("a tap sends the option, and a typed message stays an ordinary one", async () => {
  const { user, composer, sentTo } = await openChat(offering(system), { [CHOICE]: refusal(503, "unavailable", "No.") });
  await user.click(within(screen.getByRole("group", { name: "Depends on your system" })).getByText("Linux"));
  await screen.findByText("No.");
  expect(sentTo(CHOICE)).toMatchObject([{ answers: { os: "linux" } }]);
  await user.type(composer, "Linux{Enter}");
  expect(sentTo("POST /api/chat")[0]).not.toHaveProperty("clarification_id");
});

test("the option that was taken is marked, and tapping it again sends nothing", async () => {
  const answers = [{ question: system, values: ["linux"], text: "Linux" }];
  const { user, sentTo } = await openChat(offering(system, { answers }));
  await user.click(screen.getByRole("button", { name: "Linux", pressed: true }));
  expect(button("Windows")).toHaveAttribute("aria-pressed", "false");
  expect(sentTo(CHOICE)).toEqual([]);
});

test("an open question's field works by keyboard, and keeps its text if the request fails", async () => {
  const { user, sentTo } = await openChat(offering(code), { [CHOICE]: refusal(503, "unavailable", "Locked.") });
  const field = () => screen.findByRole("textbox", { name: code.question });
  await user.click(button("Add the detail"));
  expect(await field()).toHaveFocus();
  await user.keyboard("{Enter}{Escape}");
  expect(button("Add the detail")).toHaveFocus();

  await user.keyboard("{Enter}");
  await user.type(await field(), "if x:{Shift>}{Enter}{/Shift}  y(){Enter}");
  await screen.findByText("Locked.");
  expect(sentTo(CHOICE)).toMatchObject([{ answers: { code: "if x:\n  y()" } }]);
  expect(await field()).toHaveValue("if x:\n  y()");
});

test("a place is picked by name, under the offer's own labels", async () => {
  const locations = [{ id: "gb-leeds", display_name: "Leeds, England", level: "city" }];
  const thread = offering(place, { labels: { add_place: "Elegir un lugar" } });
  const { user, sentTo } = await openChat(thread, { "GET /api/locations": { locations } });
  await user.click(button("Elegir un lugar"));
  await user.type(await screen.findByRole("combobox", { name: place.question }), "Lee");
  await user.click(await screen.findByRole("option", { name: /Leeds/ }));
  expect(sentTo(CHOICE)).toMatchObject([{ answers: { place: "Leeds, England" } }]);
});

test("a detail that was typed is shown as text", async () => {
  await openChat(offering(code, { answers: [{ question: code, values: [], text: "<b>x</b>" }] }));
  expect(screen.getByRole("figure")).toHaveTextContent("You added<b>x</b>");
});

test("a failed answer offers nothing", async () => {
  await openChat(offering(system, { status: "failed" }));
  expect(noButton("Linux")).toBe(true);
});

test.each([true, false])("an offer is there while its answer streams (tapped: %s)", async (isTapped) => {
  const stream = eventStream();
  const STOP = "POST /api/conversations/c1/stop";
  const { user, composer, sentTo } = await openChat([], { "POST /api/chat": stream.response, [STOP]: { ok: true } });
  await user.type(composer, "Help{Enter}");
  stream.send("start", startOf(branch(...offering(system, { status: "streaming" }))));
  stream.send("delta", { text: "In general…" });
  const linux = await screen.findByRole("button", { name: "Linux" });
  if (isTapped) await user.click(linux);
  expect([sentTo(STOP).length, sentTo(CHOICE).length]).toEqual([Number(isTapped), 0]);

  stream.send("done", { conversation_id: "c1", message: branch(...offering(system))[1] });
  if (isTapped) await waitFor(() => expect(sentTo(CHOICE)).toMatchObject([{ answers: { os: "linux" } }]));
  else await waitFor(() => expect(screen.getByRole("log")).toHaveTextContent("Depends on your system: Windows, Linux"));
});

test.each([
  ["off", true],
  ["ready", false],
])("with the encoder %s, whether the page says that it asks less is %s", async (encoder, says) => {
  const model = { kind: "remote", name: "big", destination: "models.example" };
  await openChat([], { "GET /api/model": { model, status: { state: "ready" }, encoder } });
  expect((await screen.findByText(/models\.example/)).textContent.includes("asks less")).toBe(says);
});
