export type Route =
  | { view: "chat"; id: string | null; workspaceId?: string }
  | { view: "workspace"; id: string }
  | { view: "note"; id: string };

export const paths = {
  newChat: (workspaceId?: string) => (workspaceId ? `/w/${encodeURIComponent(workspaceId)}/new` : "/"),
  chat: (id: string) => `/c/${encodeURIComponent(id)}`,
  match: (id: string, messageId: string, query: string) =>
    `/c/${encodeURIComponent(id)}#${new URLSearchParams({ m: messageId, q: query })}`,
  workspace: (id: string) => `/w/${encodeURIComponent(id)}`,
  note: (id: string) => `/n/${encodeURIComponent(id)}`,
};

export function parseRoute(pathname: string): Route {
  const [, kind, encoded, rest] = pathname.split("/");
  const id = decode(encoded ?? "");
  if (id && kind === "c") return { view: "chat", id };
  if (id && kind === "n") return { view: "note", id };
  if (id && kind === "w")
    return rest === "new" ? { view: "chat", id: null, workspaceId: id } : { view: "workspace", id };
  return { view: "chat", id: null };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
