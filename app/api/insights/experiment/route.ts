import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.startExperiment, ({ services }) => services.insights.startExperiment());

export const DELETE = route(endpoints.stopExperiment, ({ services }) => services.insights.stopExperiment());
