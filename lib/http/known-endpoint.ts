import { AppError } from "@/lib/protocol/app-error";
import type { Endpoint } from "@/lib/protocol/endpoint";
import { endpoints } from "@/lib/protocol/endpoints";

const known = Object.values<Endpoint>(endpoints).map(({ method, path, slashesInId }) => ({
  method,
  pattern: new RegExp(`^${path.replace(".", "\\.").replace("{id}", slashesInId ? ".+" : "[^/]+")}$`),
}));

export const isApiPath = (path: string) => /^\/(api|v1)(\/|$)/.test(path);

function isDecodable(path: string): boolean {
  try {
    return !decodeURIComponent(path).includes("\0");
  } catch {
    return false;
  }
}

/** Only what the endpoint table lists is served, so no route can escape the OpenAPI document or the isolation test. */
export function refuseUnknownEndpoint(method: string, path: string): void {
  const methods: string[] = isDecodable(path)
    ? known.filter(({ pattern }) => pattern.test(path)).map((endpoint) => endpoint.method)
    : [];
  if (methods.length === 0)
    throw new AppError("not_found", "There is no such route. /api/openapi.json lists them all.");
  if (!methods.includes(method === "HEAD" ? "GET" : method)) {
    throw new AppError("method_not_allowed", `This route takes ${methods.join(" or ")}, and not ${method}.`);
  }
}
