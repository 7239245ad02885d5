import type { ZodObject, ZodType } from "zod";

/** One route of the API. Routes, the OpenAPI document and the isolation test are all built from these. */
export interface Endpoint {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Parameters are in braces: `/api/notes/{id}`. */
  path: string;
  /** Its `{id}` is the rest of the path, and so may hold slashes. */
  slashesInId?: true;
  summary: string;
  /** Who may call it. The default is any signed-in user. */
  access?: "public" | "admin";
  /** It manages credentials, so an API key is not enough: the caller must be signed in. */
  noApiKey?: true;
  /** It may call a model or read a file, so it counts against the stricter rate limit. */
  costly?: true;
  query?: ZodObject;
  body?: ZodType;
  maxBodyBytes?: number;
  /** The body is a file's bytes, which the route reads itself. */
  upload?: true;
  response?: ZodType;
  /** The media type of a reply that is not JSON. */
  produces?: string;
  /** It can reply with server-sent events. */
  streams?: true;
}
