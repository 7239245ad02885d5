import { z } from "zod";
import type { Endpoint } from "./endpoint";
import { endpoints } from "./endpoints";
import { errorBodySchema } from "./error-body";

function jsonSchema(schema: z.ZodType, io: "input" | "output") {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io });
  return described;
}

function parameters({ path, query }: Endpoint) {
  const { properties = {}, required = [] } = query ? jsonSchema(query, "input") : {};
  return [
    ...(path.includes("{id}") ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }] : []),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
  ];
}

function requestBody({ body, upload }: Endpoint) {
  if (upload) return { required: true, content: { "application/octet-stream": {} } };
  return body && { required: true, content: { "application/json": { schema: jsonSchema(body, "input") } } };
}

function operation(operationId: string, endpoint: Endpoint) {
  const { summary, access, response, produces = "application/json", streams } = endpoint;
  const content = {
    [produces]: response ? { schema: jsonSchema(response, "output") } : {},
    ...(streams && { "text/event-stream": {} }),
  };
  return {
    operationId,
    summary,
    description: access === "admin" ? "For the admin only." : undefined,
    security: access === "public" ? [] : undefined,
    parameters: parameters(endpoint),
    requestBody: requestBody(endpoint),
    responses: { 200: { description: "Success", content }, default: { $ref: "#/components/responses/Error" } },
  };
}

/** The API as OpenAPI 3.1, from the same schemas that check each request. */
export function openApiDocument(version: string) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(endpoints)) {
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = operation(name, endpoint);
  }
  const error = { "application/json": { schema: jsonSchema(z.object({ error: errorBodySchema }), "output") } };
  return {
    openapi: "3.1.0",
    info: { title: "Askback", version, license: { name: "MIT", identifier: "MIT" } },
    // With no accounts, no credentials are needed.
    security: [{}, { apiKey: [] }],
    paths,
    components: {
      securitySchemes: { apiKey: { type: "http", scheme: "bearer" } },
      responses: { Error: { description: "The cause, and what to do", content: error } },
    },
  };
}
