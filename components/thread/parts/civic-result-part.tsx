import { viewOnDemand } from "@/lib/client/on-demand";
import { withText } from "@/lib/client/text/with-text";
import { Pulse } from "../pulse";

export const CivicResultPart = viewOnDemand(
  async () => (await withText("civic", import("../../civic/civic-result"))).CivicResult,
  () => <Pulse />,
);
