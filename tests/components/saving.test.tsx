import { act, screen } from "@testing-library/react";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { NoteView } from "@/components/workspace/note-view";
import { ApiError, unreachable } from "@/lib/client/api-error";
import { deleteConversation, offerPendingUndos } from "@/lib/client/conversation-actions";
import { allCopies } from "@/lib/client/saving/local-copies";
import { SavedText, type Resolution } from "@/lib/client/saving/saved-text";
import { BLANK } from "@/lib/client/saving/typed";
import { toast, toasts } from "@/lib/client/toasts";
import { refusal, serve, show } from "./fake-server";

describe("a saved text", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
  const wait = () => vi.advanceTimersByTimeAsync(60_000);

  /** A server whose version of a text is the text itself, and tabs that have read it. */
  function world() {
    const state = { text: "start", fault: null as "down" | "reply lost" | "too large" | null, saves: 0 };
    const stored = () => ({ value: { ...BLANK, text: state.text }, version: state.text });
    const server = {
      load: async () => stored(),
      async save({ text }, version) {
        state.saves++;
        if (state.fault === "down") throw unreachable();
        if (state.fault === "too large") throw new ApiError(413, "too_large", "Too long.");
        if (state.text !== version && state.text !== text) throw new ApiError(409, "conflict", "Changed.");
        state.text = text;
        if (state.fault) throw unreachable();
        return text;
      },
    };
    function openTab() {
      const tab = new SavedText("note/1", server, stored());
      tab.recover();
      return tab;
    }
    return { state, openTab };
  }

  test.each<[Resolution, string]>([
    ["both", "second\n\nfirst"],
    ["mine", "second"],
    ["other", "first"],
  ])("in two tabs overwrites nothing until the person chooses %s", async (choice, result) => {
    const { state, openTab } = world();
    const [first, second] = [openTab(), openTab()];
    first.change({ text: "first" });
    await wait();
    second.change({ text: "second" });
    await wait();
    expect([state.text, second.status]).toMatchObject([
      "first",
      { type: "conflict", other: { value: { text: "first" } } },
    ]);
    second.resolve(choice);
    await wait();
    expect([state.text, second.value.text, second.status.type, allCopies()]).toEqual([result, result, "saved", []]);
  });

  test.each(["down", "reply lost"] as const)(
    "is retried until it is saved, with no false conflict (%s)",
    async (fault) => {
      const { state, openTab } = world();
      const tab = openTab();
      state.fault = fault;
      for (const text of ["one", "one two"]) {
        tab.change({ text });
        await wait();
      }
      expect([tab.status.type, allCopies()]).toMatchObject(["failed", [{ value: { text: "one two" } }]]);
      state.fault = null;
      await wait();
      expect([state.text, tab.status.type, allCopies()]).toEqual(["one two", "saved", []]);
    },
  );

  test("that is refused is kept, and not sent again until it changes", async () => {
    const { state, openTab } = world();
    const tab = openTab();
    state.fault = "too large";
    tab.change({ text: "long" });
    await wait();
    expect([state.saves, allCopies().length]).toEqual([1, 1]);
    state.fault = null;
    tab.change({ text: "short" });
    await wait();
    expect(state.text).toBe("short");
  });

  test.each([
    ["start", "typed", "saved"],
    ["changed elsewhere", "changed elsewhere", "conflict"],
  ])("outlives its page, and the next one checks its version against %j", async (meanwhile, stored, status) => {
    const { state, openTab } = world();
    openTab().change({ text: "typed" });
    vi.clearAllTimers();
    state.text = meanwhile;
    const next = openTab();
    await wait();
    expect([next.value.text, state.text, next.status.type]).toEqual(["typed", stored, status]);
    expect(allCopies()).toHaveLength(status === "saved" ? 0 : 1);
  });

  test("knows when the browser has no room for its copy, and is saved all the same", async () => {
    const { state, openTab } = world();
    const tab = openTab();
    const full = vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
      throw new DOMException("Full", "QuotaExceededError");
    });
    tab.change({ text: "typed" });
    full.mockRestore();
    expect(tab.isAtRisk).toBe(true);
    await wait();
    expect([state.text, tab.isAtRisk]).toEqual(["typed", false]);
  });
});

test("unsaved text of a note that was deleted elsewhere is given back", async () => {
  new SavedText("note/n1").change({ text: "Not lost" });
  serve({ "GET /api/notes/n1": refusal(404, "not_found", "There is no such note.") });
  show(<NoteView id="n1" from={null} />);
  expect(await screen.findByRole("group", { name: "Your unsaved text" })).toHaveTextContent("Not lost");
});

test("each deleted chat has an Undo that names it, also after a reload, and for that account only", async () => {
  const titles = ["A", "B", "C", "D"];
  serve(Object.fromEntries(titles.map((id) => [`DELETE /api/conversations/${id}`, { ok: true }])));
  show(null);
  for (const title of titles) await act(() => deleteConversation(title, title));
  act(() => toast("Something else"));
  for (const title of titles)
    expect(screen.getByRole("button", { name: "Undo", description: `Chat deleted: “${title}”` })).toBeVisible();

  function undosAfterReload(account) {
    document.documentElement.dataset.account = account;
    act(() => toasts.set([]));
    act(offerPendingUndos);
    return screen.queryAllByRole("button", { name: "Undo" }).length;
  }
  expect([undosAfterReload("next"), undosAfterReload("local")]).toEqual([0, 4]);
});
