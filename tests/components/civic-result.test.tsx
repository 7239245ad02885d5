import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { answered, civicDraft, office, said } from "../client/fixtures";
import { button, openChat, refusal } from "./fake-server";

const EDIT = "PATCH /api/messages/m1/civic";

async function openResult(fields, routes) {
  const chat = await openChat([said("buses"), answered("The plain text", { civic: civicDraft(fields) })], routes);
  await screen.findByRole("heading", { name: "Fix the buses" });
  return chat;
}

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
