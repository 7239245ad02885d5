import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRoute, paths } from "@/lib/client/route";

test("every link leads to the view that it was made for", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (id) => {
      expect(parseRoute(paths.chat(id))).toEqual({ view: "chat", id });
      expect(parseRoute(paths.note(id))).toEqual({ view: "note", id });
      expect(parseRoute(paths.workspace(id))).toEqual({ view: "workspace", id });
      expect(parseRoute(paths.newChat(id))).toEqual({ view: "chat", id: null, workspaceId: id });
    }),
  );
});

test.each([
  ["/", null],
  ["/c/", null],
  ["/elsewhere/1", null],
  ["/c/%E0%A4%A", "%E0%A4%A"],
])("%s is the chat %j", (path, id) => expect(parseRoute(path)).toEqual({ view: "chat", id }));
