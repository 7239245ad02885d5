import { z } from "zod";
import type { Endpoint } from "../endpoint";
import { healthSchema, modelServerInputSchema, modelServerSchema, modelStatusSchema } from "../model-settings";
import { preferencesSchema } from "../preferences";
import { sessionSchema } from "../session";

const modelList = z.object({ models: z.array(z.string()) });
const modelServer = { path: "/api/settings/model", access: "admin", response: modelServerSchema } as const;

export const settingsEndpoints = {
  health: {
    method: "GET",
    path: "/api/health",
    summary: "200 once messages can be answered, and 503 until then",
    access: "public",
    response: healthSchema,
  },
  openApi: { method: "GET", path: "/api/openapi.json", summary: "This document", access: "public" },
  session: {
    method: "GET",
    path: "/api/session",
    summary: "Who is calling",
    access: "public",
    response: sessionSchema,
  },
  preferences: { method: "GET", path: "/api/preferences", summary: "Read preferences", response: preferencesSchema },
  updatePreferences: {
    method: "PATCH",
    path: "/api/preferences",
    summary: "Change some preferences",
    body: preferencesSchema.partial(),
    response: preferencesSchema,
  },
  modelStatus: {
    method: "GET",
    path: "/api/model",
    summary: "Where messages go, and whether the model is ready",
    response: modelStatusSchema,
  },
  models: { method: "GET", path: "/api/models", summary: "List the models to choose from", response: modelList },
  modelServer: { ...modelServer, method: "GET", summary: "See the model server in use" },
  connectModelServer: { ...modelServer, method: "PUT", summary: "Use a model server", body: modelServerInputSchema },
  disconnectModelServer: { ...modelServer, method: "DELETE", summary: "Go back to the embedded model" },
  testModelServer: {
    method: "POST",
    path: "/api/settings/model/test",
    summary: "Try a model server without saving it",
    access: "admin",
    body: modelServerInputSchema,
    response: modelList,
  },
} satisfies Record<string, Endpoint>;
