import { createSign, generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { ApiClient } from "./api-client";

export const PASSWORD = "correct horse battery";

export const cookieOf = ({ headers }: { headers: Headers }) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** Makes an account, and gives a client that is signed in to it. */
export async function signUp(api: ApiClient, name: string) {
  const reply = await api.post("/api/auth/sign-up/email", { name, email: `${name}@example.test`, password: PASSWORD });
  if (reply.status !== 200) throw new Error(`Sign-up gave ${reply.status}: ${reply.text}`);
  return api.with({ cookie: cookieOf(reply) });
}

/** An OIDC provider on loopback that signs in `person.email` without asking. */
export async function startMockOidc() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const person = { email: "sso@example.test" };
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

  function idToken(nonce: string | null) {
    const iat = Math.floor(Date.now() / 1000);
    const claims = {
      iss: issuer,
      aud: "askback",
      sub: person.email,
      email: person.email,
      email_verified: true,
      nonce,
      iat,
      exp: iat + 600,
    };
    const signed = `${encode({ alg: "RS256", kid: "key" })}.${encode(claims)}`;
    return `${signed}.${createSign("RSA-SHA256").update(signed).sign(privateKey, "base64url")}`;
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", issuer);
    const json = (body: object) => response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    if (pathname === "/authorize") {
      // The code carries the nonce to the token endpoint.
      const back = new URLSearchParams({
        code: searchParams.get("nonce") ?? "code",
        state: searchParams.get("state") ?? "",
      });
      return response.writeHead(302, { location: `${searchParams.get("redirect_uri")}?${back}` }).end();
    }
    if (pathname === "/token") {
      return json({
        access_token: "token",
        token_type: "Bearer",
        id_token: idToken(new URLSearchParams(await text(request)).get("code")),
      });
    }
    if (pathname === "/keys")
      return json({ keys: [{ ...publicKey.export({ format: "jwk" }), kid: "key", alg: "RS256" }] });
    const endpoints = {
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
    };
    return json({ issuer, ...endpoints, id_token_signing_alg_values_supported: ["RS256"] });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    person,
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: "askback", OIDC_CLIENT_SECRET: "secret" },
    close: () => void server.close(),
  };
}
