import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { SettingsDialog } from "@/components/settings/settings-dialog";
import { button, eventStream, noButton, preferences, refusal, serve, show } from "./fake-server";

const SAVE = "PATCH /api/preferences";
const SERVER = "GET /api/settings/connections";
const session = {
  auth: "local",
  user: { id: "local", name: "Me", email: null, admin: true },
  asking_enabled: true,
  version: "1",
};
const noServer = { servers: [], offers_built_in: true };
const saved = { id: "a", name: "A", base_url: "https://a.example/v1", has_key: true, model: "big", locked: false };

function openSettings(section, routes) {
  const sentTo = serve({ "GET /api/session": session, [SAVE]: preferences, [SERVER]: noServer, ...routes });
  return { ...show(<SettingsDialog section={section} />), sentTo };
}

test.each([
  ["questions", "radio", "Rarely", { ask: "rarely" }],
  ["questions", "switch", "Let the model word the questions", { model_words_questions: true }],
  ["civic", "switch", "Live look-ups", { live_lookups: true }],
])("under %s, the %s %s saves %j", async (section, role, name, change) => {
  const { user, sentTo } = openSettings(section);
  await user.click(await screen.findByRole(role, { name }));
  expect(sentTo(SAVE)).toEqual([change]);
  expect(screen.getByRole(role, { name })).toBeChecked();
});

test("a change that is refused is taken back", async () => {
  const { user } = openSettings("questions", { [SAVE]: refusal(507, "storage_full", "The disk is full.") });
  await user.click(await screen.findByRole("radio", { name: "Often" }));
  await screen.findByText("The disk is full.");
  await waitFor(() => expect(screen.getByRole("radio", { name: "Normally" })).toBeChecked());
});

test("instructions are saved even if the settings close at once", async () => {
  const { user, sentTo, unmount } = openSettings("general");
  await user.type(await screen.findByLabelText("Custom instructions"), "Be brief");
  unmount();
  await waitFor(() => expect(sentTo(SAVE).at(-1)).toEqual({ instructions: "Be brief", instructions_version: "v0" }));
});

test("instructions whose save failed are kept, and saved after the settings have closed", async () => {
  let reply: object = refusal(507, "storage_full", "The disk is full.");
  const { user, sentTo, unmount } = openSettings("general", { [SAVE]: () => reply });
  await user.type(await screen.findByLabelText("Custom instructions"), "B");
  window.dispatchEvent(new Event("online"));
  expect(await screen.findByRole("alert")).toHaveTextContent("The disk is full. Your text is kept in this browser.");
  reply = preferences;
  unmount();
  await waitFor(() => expect(localStorage).toHaveLength(0));
  expect(sentTo(SAVE).map(({ instructions }) => instructions)).toEqual(["B", "B"]);
});

test("a preset fills in its URL, and drops a key that was typed for another server", async () => {
  const { user } = openSettings("model");
  await user.type(await screen.findByLabelText("API key"), "secret");
  await user.click(button("Ollama"));
  expect(screen.getByLabelText("Server URL")).toHaveValue("http://localhost:11434/v1");
  expect(screen.getByLabelText("API key")).toHaveValue("");
});

test("a server that refuses is reported beside the button, and never as connected", async () => {
  const refused = refusal(502, "model_failed", "It refused the API key.");
  const { user } = openSettings("model", { "POST /api/settings/connections": refused });
  await user.click(await screen.findByRole("button", { name: "Groq" }));
  await user.click(button("Connect"));
  expect(button("Connect").closest("form")).toContainElement(await screen.findByRole("alert"));
  expect(screen.queryByText("Connected.")).toBeNull();
});

test("a server's model does not follow its form to another server", async () => {
  const { user } = openSettings("model", { [SERVER]: { servers: [saved] } });
  await user.click(await screen.findByRole("button", { name: "Edit A" }));
  expect(screen.getByLabelText("API key")).toHaveAttribute("placeholder", expect.stringMatching(/^Saved/));
  await user.type(screen.getByLabelText("Server URL"), "beta");
  expect(screen.getByLabelText("Model name")).toHaveValue("");
});

test("the context is shown, and so is a refused feature, with its reason", async () => {
  const off = [{ feature: "tools", reason: "It needs --jinja", retry_at: "2030-01-01T00:00:00Z" }];
  openSettings("model", { "GET /api/model/limits": { context_tokens: 4096, off } });
  expect((await screen.findByText(/It needs --jinja/)).textContent).toMatch(/^Tools are off.*tries again/);
  expect(screen.getByText(/4,096 tokens/)).toBeVisible();
});

test.each([
  [{ [SERVER]: { servers: [{ ...saved, locked: true }] } }, /The environment sets the server/],
  [{ "GET /api/session": { ...session, user: { ...session.user, admin: false } } }, /Only an administrator/],
])("the server form gives way to a reason when it cannot be used (%#)", async (routes, reason) => {
  openSettings("model", routes);
  await screen.findByText(reason);
  expect(noButton("Connect")).toBe(true);
});

test.each([
  ["done", { imported: 2, skipped: 1 }, "Imported 2 chats. Skipped 1 chat that you already had."],
  ["error", { error: { code: "invalid_request", message: "That is no export." } }, "That is no export."],
  ["progress", { step: "storing", done_bytes: 2, total_bytes: 4 }, /The import was cut off/],
])("an import shows its progress, and then how it ended (%s)", async (event, data, shown) => {
  const stream = eventStream();
  const { user } = openSettings("data", { "POST /api/import": stream.response });
  await screen.findByText("Import a file");
  await user.upload(document.querySelector("input[type=file]"), new File(["[]"], "conversations.json"));
  stream.send("progress", { step: "checking", done_bytes: 1, total_bytes: 4 });
  expect(await screen.findByRole("progressbar", { name: "Checking the file" })).toHaveAttribute("aria-valuenow", "25");
  stream.send(event, data);
  stream.end();
  expect(await screen.findByText(shown)).toBeVisible();
});

test("with a server connected, model wording is suggested, and one click turns it on", async () => {
  const { user, sentTo } = openSettings("model");
  await user.click(await screen.findByRole("button", { name: "Turn on" }));
  expect(sentTo(SAVE)).toEqual([{ model_words_questions: true }]);
});

test("model wording is not suggested for the built-in model", async () => {
  const model = { kind: "embedded", name: "small", destination: null };
  openSettings("model", { "GET /api/model": { model, status: { state: "ready" } } });
  await screen.findByText("Built-in model: small");
  expect(noButton("Turn on")).toBe(true);
});

test("a built-in model shows its size and fit, and its download can be cancelled", async () => {
  const listed = (status) => ({
    memory_bytes: 2 ** 32,
    models: [{ source: "a/B", name: "B", size_bytes: 2 ** 31, fit: "tight", status }],
  });
  const halfway = { state: "preparing", step: "downloading", done_bytes: 1, total_bytes: 2 };
  let status = null;
  const { user, sentTo } = openSettings("model", {
    "GET /api/settings/built-in": () => listed(status),
    "POST /api/settings/built-in": ({ action }) => listed((status = action === "download" ? halfway : null)),
  });
  await screen.findByText("2 GB · A tight fit in memory");
  await user.click(button("Download B"));
  expect(await screen.findByRole("progressbar", { name: "Downloading B" })).toHaveAttribute("aria-valuenow", "50");
  await user.click(button("Cancel B"));
  await screen.findByRole("button", { name: "Download B" });
  expect(sentTo("POST /api/settings/built-in").map(({ action }) => action)).toEqual(["download", "cancel"]);
});
