import { z } from "zod";
import { builtInActionSchema, builtInModelsSchema } from "../built-in-models";
import type { Endpoint } from "../endpoint";
import {
  connectionInputSchema,
  connectionListSchema,
  connectionSettingsSchema,
  healthSchema,
  modelDefaultsSchema,
  modelServerInputSchema,
  modelServerSchema,
  modelStatusSchema,
  serverCheckSchema,
} from "../model-settings";
import { modelLimitsSchema } from "../model-status";
import { preferencesSchema, versionedPreferencesSchema } from "../preferences";
import { sessionSchema } from "../session";
import { idField, optional, versionField } from "../text-fields";

const modelList = z.object({ models: z.array(z.string()) });
const modelServer = { path: "/api/settings/model", access: "admin", response: modelServerSchema } as const;
const servers = { path: "/api/settings/connections", access: "admin", response: connectionSettingsSchema } as const;
const oneServer = { ...servers, path: "/api/settings/connections/{id}" } as const;
const builtIn = { path: "/api/settings/built-in", access: "admin", response: builtInModelsSchema } as const;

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
  preferences: {
    method: "GET",
    path: "/api/preferences",
    summary: "Read preferences",
    response: versionedPreferencesSchema,
  },
  updatePreferences: {
    method: "PATCH",
    path: "/api/preferences",
    summary: "Change some preferences",
    body: preferencesSchema.extend({ instructions_version: versionField }).partial(),
    response: versionedPreferencesSchema,
  },
  modelStatus: {
    method: "GET",
    path: "/api/model",
    summary: "Where your messages go, and whether that model is ready",
    response: modelStatusSchema,
  },
  modelLimits: {
    method: "GET",
    path: "/api/model/limits",
    summary: "Your model's context, and the features that its server has refused",
    response: modelLimitsSchema,
  },
  models: {
    method: "GET",
    path: "/api/models",
    summary: "List the models to choose from",
    query: z.object({ connection: idField.optional().describe("List only this connection's, by their own names.") }),
    response: modelList,
  },
  connections: {
    method: "GET",
    path: "/api/connections",
    summary: "List the connections, and name the default and the quick model",
    response: connectionListSchema,
  },
  connectionSettings: { ...servers, method: "GET", summary: "See every model server" },
  builtInModels: { ...builtIn, method: "GET", summary: "List the models that can run on this computer" },
  changeBuiltInModel: {
    ...builtIn,
    method: "POST",
    summary: "Download, cancel, use or delete a built-in model",
    body: builtInActionSchema,
  },
  addConnection: {
    ...servers,
    method: "POST",
    summary: "Add a model server, if it answers",
    body: connectionInputSchema,
    response: connectionSettingsSchema.extend({ id: z.string() }),
  },
  changeConnection: {
    ...oneServer,
    method: "PUT",
    summary: "Change a model server, if it answers",
    body: connectionInputSchema,
  },
  removeConnection: { ...oneServer, method: "DELETE", summary: "Remove a model server" },
  setModelDefaults: {
    method: "PATCH",
    path: "/api/settings/model/defaults",
    summary: "Set the default model or the quick one",
    access: "admin",
    body: modelDefaultsSchema.partial(),
    response: connectionListSchema,
  },
  modelServer: { ...modelServer, method: "GET", summary: "See the main model server" },
  connectModelServer: {
    ...modelServer,
    method: "PUT",
    summary: "Set the main model server, if it answers, and use it",
    body: modelServerInputSchema,
  },
  disconnectModelServer: { ...modelServer, method: "DELETE", summary: "Go back to the embedded model" },
  testModelServer: {
    method: "POST",
    path: "/api/settings/model/test",
    summary: "Ask a model server for one token, without saving it",
    access: "admin",
    body: modelServerInputSchema.extend({
      connection: optional(idField).describe("Whose saved key to use. Left out: the main server's."),
    }),
    response: serverCheckSchema,
  },
} satisfies Record<string, Endpoint>;
