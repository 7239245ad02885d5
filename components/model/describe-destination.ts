import type { Session } from "@/lib/protocol/session";

/** With accounts, the server is seldom the computer that the person is sitting at. */
export function describeDestination(destination: string | null, auth: Session["auth"] | undefined): string {
  if (destination) return `Messages go to ${destination}.`;
  return auth === "local" ? "Messages stay on this computer." : "Messages stay on the Askback server.";
}
