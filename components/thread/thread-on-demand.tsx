import { viewOnDemand } from "@/lib/client/on-demand";
import { Markdown } from "../markdown/markdown";
import { Loading } from "../ui/loading";

/** The empty screen has no messages or cards to draw, so their code is fetched once one is on its way. */
export const Thread = viewOnDemand(
  async () => (await import("./thread")).Thread,
  () => <Loading />,
);

export function preloadMessages() {
  Thread.preload();
  Markdown.preload();
}
