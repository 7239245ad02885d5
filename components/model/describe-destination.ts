import type { ModelInfo } from "@/lib/protocol/model-status";
import type { Session } from "@/lib/protocol/session";

type Route = Pick<ModelInfo, "destination"> & { quick: ModelInfo | null };

/** With accounts, the server is seldom the computer that the person is sitting at. */
export function describeDestination({ destination, quick }: Route, auth: Session["auth"] | undefined): string {
  const here = auth === "local" ? "this computer" : "the Askback server";
  if (quick?.destination && quick.destination !== destination) {
    return `Answers come from ${destination ?? here}. Messages also go to ${quick.destination}, for cards and titles.`;
  }
  return destination ? `Messages go to ${destination}.` : `Messages stay on ${here}.`;
}
