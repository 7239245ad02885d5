import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { draftName } from "@/lib/client/saving/drafts";
import { openTexts } from "@/lib/client/saving/open-texts";
import { SavedText } from "@/lib/client/saving/saved-text";
import { LIMITS } from "@/lib/protocol/limits";
import { answered, branch, said } from "../client/fixtures";
import { button, openChat, preferences, refusal, wholeTurn } from "./fake-server";

const CHAT = "POST /api/chat";
const UPLOAD = "POST /api/attachments";
const attachment = { id: "f1", name: "a.txt", media_type: "text/plain", size: 2, kind: "text", notice: "Cut to fit." };
const textFile = () => new File(["hi"], "a.txt");

test("Enter sends once, with the mode and the saved home, and the chat gets its address", async () => {
  const home = { country_code: "US", name: "Tulsa, OK" };
  const { user, composer, sentTo } = await openChat([], {
    "GET /api/preferences": { ...preferences, home },
    [CHAT]: wholeTurn(branch(said("a\nb"), answered("Hello"))),
  });
  await user.click(screen.getByRole("radio", { name: "Civic" }));
  await user.type(composer, "a{Shift>}{Enter}{/Shift}b{Enter}{Enter}");
  await screen.findByText("Hello");
  expect(sentTo(CHAT)).toEqual([
    {
      message: "a\nb",
      mode: "civic",
      interactive_mode: true,
      defer_wording: true,
      user_location: home,
      client_message_id: expect.any(String),
    },
  ]);
  expect([location.pathname, composer.value, localStorage.length]).toEqual(["/c/c1", "", 0]);
});

test.each([{ isComposing: true }, { keyCode: 229 }, { repeat: true }])(
  "Enter during IME composition, or held down, sends nothing (%j)",
  async (key) => {
    const { user, composer } = await openChat();
    await user.type(composer, "にほん");
    fireEvent.keyDown(composer, { key: "Enter", ...key });
    expect(composer).toHaveValue("にほん");
    expect(screen.queryByRole("article")).toBeNull();
  },
);

test.each([
  [() => refusal(429, "rate_limited", "Too many messages. Wait a minute."), /Wait a minute/],
  [() => Promise.reject(new TypeError("Failed to fetch")), /can't be reached/],
  [() => new Response("<html>", { status: 502 }), /status 502/],
  [() => new Response(""), /can't be reached/],
])("a failed send gives the text back, and sending it again uses the same id (%#)", async (reply, said) => {
  const { user, composer, sentTo } = await openChat([], { [CHAT]: reply });
  await user.type(composer, "keep me{Enter}");
  expect(await screen.findByRole("alert")).toHaveTextContent(said);
  expect(composer).toHaveValue("keep me");
  await user.keyboard("{Enter}");
  await screen.findByRole("alert");
  await user.keyboard("!{Enter}");
  const [first, second, third] = sentTo(CHAT).map((body) => body.client_message_id);
  expect([first === second, first === third]).toEqual([true, false]);
});

test("each conversation keeps its own draft", async () => {
  const old = [said("Hi"), answered("Hello")];
  const first = await openChat(old);
  await first.user.type(first.composer, "for later");
  first.unmount();
  const fresh = await openChat();
  expect(fresh.composer).toHaveValue("");
  fresh.unmount();
  expect((await openChat(old)).composer).toHaveValue("for later");
});

test("a draft's files stay with it, even one whose upload ends after the chat was left", async () => {
  let finish;
  const first = await openChat([], { [UPLOAD]: () => new Promise((resolve) => (finish = resolve)) });
  await first.user.upload(first.container.querySelector("input[type=file]"), textFile());
  first.unmount();
  finish(attachment);
  await waitFor(() => expect(openTexts()).toEqual([]));
  const { user, composer, sentTo } = await openChat();
  await user.type(composer, "read it{Enter}");
  expect(sentTo(CHAT)).toMatchObject([{ attachment_ids: ["f1"] }]);
});

test("a draft is shown only to the account that typed it", async () => {
  async function draftOf(account) {
    document.documentElement.dataset.account = account;
    const { composer, unmount } = await openChat();
    const { value } = composer as HTMLTextAreaElement;
    unmount();
    return value;
  }
  const { user, composer, unmount } = await openChat();
  await user.type(composer, "private");
  unmount();
  expect([await draftOf("next"), await draftOf("local")]).toEqual(["", "private"]);
});

test.each([
  ["local", "old"],
  ["accounts", ""],
])("with AUTH=%s, a new chat's draft from before drafts had owners becomes %j", async (auth, shown) => {
  document.documentElement.dataset.auth = auth;
  localStorage.setItem("askback:draft:new", "old");
  expect((await openChat()).composer).toHaveValue(shown);
});

test("two tabs' drafts for one chat are both offered", async () => {
  for (const text of ["one", "two"]) new SavedText(draftName(null)).change({ text });
  const { user, composer } = await openChat();
  await user.click(await screen.findByRole("button", { name: "Keep both" }));
  expect([(composer as HTMLTextAreaElement).value.split("\n\n").sort(), localStorage.length]).toEqual([
    ["one", "two"],
    1,
  ]);
});

test("a message over the limit is kept, and the limit is named", async () => {
  const { user, composer } = await openChat();
  await user.paste("x".repeat(LIMITS.messageChars + 1));
  await user.keyboard("{Enter}");
  expect(screen.getByRole("alert")).toHaveTextContent("100,000 characters");
  expect(composer.value).toHaveLength(LIMITS.messageChars + 1);
});

test.each([
  ["pasted", (composer) => fireEvent.paste(composer, { clipboardData: { files: [textFile()], types: ["Files"] } })],
  ["dropped", () => fireEvent.drop(document.body, { dataTransfer: { files: [textFile()], types: ["Files"] } })],
])("a %s file is uploaded, shows its notice, and goes with the message", async (_how, add) => {
  const { user, composer, sentTo } = await openChat([], { [UPLOAD]: attachment });
  add(composer);
  await screen.findByText("Cut to fit.");
  await user.type(composer, "summarise this{Enter}");
  expect(sentTo(CHAT)).toMatchObject([{ attachment_ids: ["f1"] }]);
});

test.each([
  ["sends once the file is in", () => Response.json(attachment), [{ message: "read it", attachment_ids: ["f1"] }]],
  ["keeps the message if the file is refused", () => refusal(400, "invalid_request", "a.txt is damaged."), []],
])("Enter during an upload %s", async (_, reply, sent) => {
  let finish;
  const upload = new Promise((resolve) => (finish = resolve));
  const { user, composer, container, sentTo } = await openChat([], { [UPLOAD]: () => upload });
  await user.upload(container.querySelector("input[type=file]"), textFile());
  await user.type(composer, "read it{Enter}");
  expect(screen.getByText(/will be sent when/)).toBeVisible();
  finish(reply());
  await waitFor(() => expect(screen.queryByText(/will be sent when/)).toBeNull());
  await waitFor(() => expect(sentTo(CHAT)).toMatchObject(sent));
});

test("every refused file is named", async () => {
  const { user, container } = await openChat([], { [UPLOAD]: () => refusal(400, "invalid_request", "No.") });
  await user.upload(container.querySelector("input[type=file]"), [textFile(), new File(["hi"], "b.txt")]);
  await waitFor(() => expect(screen.getByRole("alert")).toHaveTextContent(/a\.txt.*b\.txt/));
});

test("Send waits for an upload, until the file is removed", async () => {
  const { user, composer, container } = await openChat();
  await user.upload(container.querySelector("input[type=file]"), textFile());
  await user.type(composer, "read it");
  expect(button("Send")).toBeDisabled();
  await user.click(button("Remove a.txt"));
  expect(button("Send")).toBeEnabled();
});

test.each([
  [[Object.defineProperty(textFile(), "size", { value: LIMITS.attachmentBytes + 1 })], "a.txt is over 20 MB", 0],
  [Array.from({ length: 11 }, textFile), "can have 10 files", 10],
])("files over a limit are refused before they are sent (%#)", async (files, said, uploads) => {
  const { user, container, sentTo } = await openChat();
  await user.upload(container.querySelector("input[type=file]"), files);
  await waitFor(() => expect(screen.getByRole("alert")).toHaveTextContent(said));
  expect(sentTo(UPLOAD)).toHaveLength(uploads);
});
