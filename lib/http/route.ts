import type { z } from "zod";
import { ACCOUNT_HEADER } from "@/lib/protocol/account-header";
import { AppError, toAppError } from "@/lib/protocol/app-error";
import { cleanText } from "@/lib/protocol/clean-text";
import type { Endpoint } from "@/lib/protocol/endpoint";
import { LIMITS } from "@/lib/protocol/limits";
import type { Caller, Services } from "@/lib/server/create-services";
import { errorReply } from "./error-reply";
import { parseJsonBody, readBytes } from "./read-body";
import { currentServices } from "./services";
import { validate } from "./validate";

type Parsed<E, Key extends "body" | "query" | "response"> =
  E extends Record<Key, infer Schema extends z.ZodType> ? z.output<Schema> : unknown;

interface Call<E> {
  request: Request;
  services: Services;
  /** The path's `{id}`. */
  id: string;
  query: Parsed<E, "query">;
  body: Parsed<E, "body">;
}

type Context<E> = Call<E> & (E extends { access: "public" } ? unknown : Caller);
type Result<E> = Parsed<E, "response"> | Response;

async function authorize(
  services: Services,
  request: Request,
  { access, noApiKey, costly }: Endpoint,
): Promise<Caller> {
  const identity = await services.accounts.identify(request.headers);
  if (!identity) throw new AppError("unauthorized", "Sign in, or send a valid API key as `Authorization: Bearer KEY`.");
  const expected = request.headers.get(ACCOUNT_HEADER);
  if (expected !== null && expected !== identity.user.id)
    throw new AppError("unauthorized", "Someone else has signed in since this page was opened. Reload it.");
  await services.accounts.admit(identity.user, costly ? "costly" : "cheap");
  if (access === "admin" && !identity.user.admin) throw new AppError("forbidden", "Only the admin can do this.");
  if (noApiKey && identity.byApiKey)
    throw new AppError("forbidden", "An API key cannot do this. Sign in on the page instead.");
  return services.callerFor(identity.user);
}

async function parse(request: Request, url: URL, { query, body, maxBodyBytes = LIMITS.jsonBodyBytes }: Endpoint) {
  return {
    query:
      query &&
      validate(query, Object.fromEntries([...url.searchParams].map(([name, value]) => [name, cleanText(value)]))),
    body: body && validate(body, parseJsonBody(await readBytes(request, maxBodyBytes, "The request's body"))),
  };
}

/** A route handler that knows its caller and has a checked request. What it returns is sent as JSON, and so is what it throws. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (context: Context<E>) => Result<E> | Promise<Result<E>>,
) {
  return async (request: Request, { params }: { params: Promise<{ id?: string | string[] }> }): Promise<Response> => {
    const services = currentServices();
    const url = new URL(request.url);
    try {
      const caller = endpoint.access === "public" ? {} : await authorize(services, request, endpoint);
      const id = endpoint.path.includes("{id}") ? [(await params).id].flat().join("/") : undefined;
      const result = await handle({
        ...caller,
        request,
        services,
        id,
        ...(await parse(request, url, endpoint)),
      } as Context<E>);
      return result instanceof Response ? result : Response.json(result, { headers: { "Cache-Control": "no-store" } });
    } catch (error) {
      if (!request.signal.aborted) services.reportError(error);
      const { body, ...init } = errorReply(toAppError(error), url.pathname);
      return Response.json(body, init);
    }
  };
}

/** For a route with nothing to give back. */
export async function ok(work: Promise<unknown>): Promise<{ ok: true }> {
  await work;
  return { ok: true };
}
