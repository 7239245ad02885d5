import type { Endpoint } from "../endpoint";
import { experimentSchema, insightsQuerySchema, insightsSchema, learningSchema } from "../insights";
import { okSchema } from "../text-fields";

const experiment = { path: "/api/insights/experiment", access: "admin", response: experimentSchema } as const;

export const insightEndpoints = {
  insights: {
    method: "GET",
    path: "/api/insights",
    summary: "How often it asks, and whether that helps",
    query: insightsQuerySchema,
    response: insightsSchema,
  },
  exportInsights: {
    method: "GET",
    path: "/api/insights/export",
    summary: "Download the same figures as CSV",
    query: insightsQuerySchema,
    produces: "text/csv",
  },
  startExperiment: { ...experiment, method: "POST", summary: "Start a test of asking against not asking" },
  stopExperiment: { ...experiment, method: "DELETE", summary: "Stop the test, and keep its results" },
  learning: {
    method: "GET",
    path: "/api/learning",
    summary: "What has been learned about you",
    response: learningSchema,
  },
  resetLearning: {
    method: "DELETE",
    path: "/api/learning",
    summary: "Forget what has been learned",
    response: okSchema,
  },
} satisfies Record<string, Endpoint>;
