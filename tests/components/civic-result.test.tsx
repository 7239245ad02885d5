import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { NO_ROSTERS } from "@/lib/protocol/no-rosters";
import { answered, branch, civicDraft, office, said } from "../client/fixtures";
import { button, noButton, openChat, refusal } from "./fake-server";

const EDIT = "PATCH /api/messages/m1/civic";

async function openResult(fields, routes) {
  const chat = await openChat([said("buses"), answered("The plain text", { civic: civicDraft(fields) })], routes);
  await screen.findByRole("heading", { name: "Fix the buses" });
  return chat;
}

const changedTo = (fields) => branch(said("buses"), answered("", { civic: civicDraft(fields) }))[1];

test.each([
  [{ another: true }, (user) => user.click(button("Try another"))],
  [{ accepted: true }, (user) => user.click(button("Accept"))],
  [{ unticked: ["mayor"] }, (user) => user.click(screen.getByRole("checkbox", { name: /Mayor/ }))],
  [{ scope: "state" }, (user) => user.selectOptions(screen.getByLabelText("Level"), "Statewide")],
  [{ target_type: "corporate" }, (user) => user.selectOptions(screen.getByLabelText("Aimed at"), "A company")],
  [{ address: "74103" }, (user) => user.type(screen.getByLabelText("ZIP code"), "74103{Enter}")],
  [
    { subject_line: "Fix the buses now" },
    (user) => user.click(button("Edit the subject line")).then(() => user.keyboard(" now{Enter}")),
  ],
  [
    { letter: "Our buses never come. I lost a job over it. Help." },
    async (user) => {
      await user.click(button("Edit the letter"));
      await user.type(screen.getByRole("textbox", { name: "Letter" }), " Help.");
      await user.click(button("Save"));
    },
  ],
])("the result sends the change %j", async (change, act) => {
  const { user, sentTo } = await openResult({ offer_address: "zip" });
  await act(user);
  expect(sentTo(EDIT)).toEqual([change]);
});

test("the result takes the place of the plain text, and names a holder with the source and its date", async () => {
  const held = {
    ...office("rep", "Representative"),
    holder: "Ada Quill",
    source: "A roster",
    source_date: "2030-01-02",
  };
  await openResult({ offices: [{ ...held, contact: { url: "javascript:alert(1)" } }] });
  expect(screen.queryByText("The plain text")).toBeNull();
  expect(screen.getByText("Ada Quill").parentElement).toHaveTextContent("Source: A roster, 2030-01-02");
  expect(screen.queryByRole("link", { name: "Website" })).toBeNull();
});

test("an unknown town is named, and stays in the field", async () => {
  const { user } = await openResult(
    { offer_town: true },
    { [EDIT]: refusal(400, "invalid_request", "Zzz is unknown.") },
  );
  await user.click(button(/Add your town/));
  await user.type(screen.getByRole("combobox", { name: "Place" }), "Zzz");
  await user.click(button("Use this place"));
  expect(await screen.findByRole("alert")).toHaveTextContent("Zzz is unknown.");
  expect(screen.getByRole("combobox", { name: "Place" })).toHaveValue("Zzz");
});

test("Accept, Copy and the email draft all use the edits that are still open", async () => {
  const { user, sentTo } = await openResult({ letter: "No buses." });
  await user.click(button("Edit the subject line"));
  await user.keyboard(" now");
  await user.click(button("Edit the letter"));
  await user.type(screen.getByRole("textbox", { name: "Letter" }), " Again.");
  const { searchParams } = new URL(screen.getByRole("link", { name: "Open as email draft" }).getAttribute("href"));
  expect(Object.fromEntries(searchParams)).toEqual({ subject: "Fix the buses now", body: "No buses. Again." });
  await user.click(button("Accept"));
  expect(sentTo(EDIT)).toEqual([{ subject_line: "Fix the buses now", letter: "No buses. Again.", accepted: true }]);
  await user.click(button("Copy"));
  expect(await navigator.clipboard.readText()).toContain("Subject: Fix the buses now\n\nNo buses. Again.");
});

test("the person's own words show until the model's arrive, and hold up no edit", async () => {
  let arrive;
  const slow = new Promise((resolve) => (arrive = resolve));
  const { user, sentTo } = await openResult(
    { awaits_wording: true },
    { [EDIT]: ({ reword }) => (reword ? slow : changedTo({ awaits_wording: true, unticked: ["mayor"] })) },
  );
  await user.click(screen.getByRole("checkbox", { name: /Mayor/ }));
  expect(sentTo(EDIT)).toEqual([{ reword: true }, { unticked: ["mayor"] }]);
  arrive(changedTo({ subject_line: "Run the buses on time", awaits_wording: false }));
  expect(await screen.findByRole("heading", { name: "Run the buses on time" })).toBeVisible();
  expect(sentTo(EDIT)).toHaveLength(2);
});

test("an office says why it is listed, and has a button for each channel", async () => {
  const contact = { email: "a@b.example", phone: "(918) 555-0100", url: "https://b.example/" };
  await openResult({ channels: ["phone", "url"], offices: [{ ...office("a", "Transit"), why: "Runs it", contact }] });
  const links = within(screen.getByText("Runs it").parentElement).getAllByRole("link");
  expect(links.map((link) => link.getAttribute("href"))).toEqual(["tel:9185550100", "https://b.example/"]);
});

test.each([
  [[], /leaves out Transit, for which no email address is known/],
  [["mayor"], /the email draft has no recipient/],
])("with %j unticked, an office with no address is pointed out, with its page", async (unticked, words) => {
  const transit = { ...office("transit", "Transit"), contact: { url: "https://transit.example/contact" } };
  await openResult({ unticked, offices: [office("mayor", "Mayor", "mayor@tulsa.example"), transit] });
  const page = within(screen.getByText(words)).getByRole("link", { name: "Transit" });
  expect(page).toHaveAttribute("href", "https://transit.example/contact");
});

const LACKING = { missing_rosters: [{ id: "mayors", name: "Mayors" }], notices: [NO_ROSTERS] };
const rosters = (mayors = {}, courts = {}) => ({
  rosters: [
    { id: "mayors", name: "Mayors", updated_at: null, error: null, ...mayors },
    { id: "courts", name: "Courts", updated_at: null, error: null, ...courts },
  ],
});
const HERE = { updated_at: "2030-01-02" };
const asUser = (admin, routes) => ({
  "GET /api/session": { user: { id: "local", admin } },
  "GET /api/rosters": rosters(),
  ...routes,
});

test("the result downloads the rosters, shows how far it is, and then names the holders", async () => {
  let [status, finish] = [rosters(), undefined];
  const { user, sentTo } = await openResult(
    LACKING,
    asUser(true, {
      "GET /api/rosters": () => status,
      "POST /api/rosters": () => new Promise((resolve) => ([status, finish] = [rosters({}, HERE), resolve])),
      [EDIT]: changedTo({ offices: [{ ...office("mayor", "Mayor"), holder: "Ada Quill" }] }),
    }),
  );
  expect(screen.queryByText(NO_ROSTERS)).toBeNull();
  await user.click(await screen.findByRole("button", { name: "Download rosters" }));
  await screen.findByText(/1 of 2 done/, {}, { timeout: 30_000 });
  finish(rosters(HERE, HERE));
  await screen.findByText("Ada Quill");
  expect([sentTo(EDIT), noButton("Download rosters")]).toEqual([[{ refresh: true }], true]);
});

test("a roster that fails says why, and can be tried again", async () => {
  const failed = rosters({ error: "The source answered HTTP 404." });
  const { user } = await openResult(LACKING, asUser(true, { "POST /api/rosters": failed, [EDIT]: changedTo(LACKING) }));
  await user.click(await screen.findByRole("button", { name: "Download rosters" }));
  expect(await screen.findByRole("alert")).toHaveTextContent("Mayors: The source answered HTTP 404.");
  expect(button("Download rosters")).toBeVisible();
});

test("someone who may not download them is told who can", async () => {
  await openResult(LACKING, asUser(false));
  expect(screen.getByText(/An administrator can download them/)).toBeVisible();
});

test("anyone can bring in rosters that were downloaded since", async () => {
  const { user, sentTo } = await openResult(LACKING, asUser(false, { "GET /api/rosters": rosters(HERE) }));
  await user.click(await screen.findByRole("button", { name: "Show the names" }));
  expect(sentTo(EDIT)).toEqual([{ refresh: true }]);
});
