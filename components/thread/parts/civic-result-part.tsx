import { viewOnDemand } from "@/lib/client/on-demand";
import { Pulse } from "../pulse";

export const CivicResultPart = viewOnDemand(
  async () => (await import("../../civic/civic-result")).CivicResult,
  () => <Pulse />,
);
