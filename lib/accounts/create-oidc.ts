import { AsyncLocalStorage } from "node:async_hooks";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { toAppError } from "@/lib/protocol/app-error";
import type { Logger } from "@/lib/runtime/logger";
import { discover, discoveryUrl, networkCause, type Discovery } from "./oidc-discovery";
import { exchangeCode, refusalSchema, type OidcClient } from "./oidc-token";
import { redact } from "./redact";

export interface OidcSettings extends OidcClient {
  issuer: string;
  name: string;
}

const FAILED = "Single sign-on failed";

/** Sign-in through an OpenID Connect provider. The log has the cause of each failure, and the sign-in page its code. */
export function createOidc({ issuer, clientId, clientSecret }: OidcSettings, logger: Logger) {
  const client = { clientId, clientSecret };
  // better-auth reports every failed exchange as "invalid_code". This carries the real code past it.
  const exchange = new AsyncLocalStorage<{ error?: string }>();
  let known: Discovery | undefined;

  async function provider(): Promise<Discovery> {
    try {
      return (known ??= await discover(issuer));
    } catch (error) {
      logger.warn({ step: "discovery", cause: toAppError(error).message }, FAILED);
      throw error;
    }
  }

  async function getToken({ code, codeVerifier, redirectURI }: Parameters<typeof exchangeCode>[2]) {
    const failures: Record<string, unknown>[] = [];
    try {
      return await exchangeCode(client, await provider(), { code, codeVerifier, redirectURI }, (method, thrown) => {
        const { status, error, error_description } = refusalSchema.safeParse(thrown).data ?? {};
        const cause = redact(status ? (error_description ?? "") : networkCause(thrown), [clientSecret, code]);
        failures.push({ method, status, error, cause });
        const fallback = status && status < 500 ? "token_refused" : "temporarily_unavailable";
        Object.assign(exchange.getStore() ?? {}, { error: error ?? (status === 401 ? "invalid_client" : fallback) });
      });
    } catch (error) {
      logger.warn({ step: "token", failures }, FAILED);
      throw error;
    }
  }

  async function finish(handler: () => Promise<Response>): Promise<Response> {
    const outcome: { error?: string } = {};
    const response = await exchange.run(outcome, handler);
    const { pathname, searchParams } = new URL(response.headers.get("location") ?? "/", issuer);
    const error = outcome.error ?? searchParams.get("error");
    if (pathname !== "/sign-in" || !error) return response;
    const cause = redact(searchParams.get("error_description") ?? "");
    logger.warn({ step: "callback", error: redact(error), cause }, FAILED);
    searchParams.set("error", error);
    const headers = new Headers(response.headers);
    headers.set("location", `${pathname}?${searchParams}`);
    return new Response(null, { status: response.status, headers });
  }

  return {
    plugin: genericOAuth({
      config: [
        {
          ...client,
          providerId: "oidc",
          discoveryUrl: discoveryUrl(issuer),
          scopes: ["openid", "email", "profile"],
          pkce: true,
          getToken,
          mapProfileToUser: ({ name, email }) => ({ name: name ?? email ?? undefined }),
        },
      ],
    }),

    /** Runs better-auth's `handler` for the route at `url`, with the checks and reports that OIDC's two routes need. */
    async around(url: string, handler: () => Promise<Response>): Promise<Response> {
      const { pathname } = new URL(url);
      if (pathname.endsWith("/sign-in/social")) await provider();
      return pathname.endsWith("/callback/oidc") ? finish(handler) : handler();
    },
  };
}

export type Oidc = ReturnType<typeof createOidc>;
