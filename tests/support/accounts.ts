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
export async function signUpWith(api: ApiClient, name: string, invite?: string) {
  const account = { name, email: `${name}@example.test`, password: PASSWORD, invite };
  const reply = await api.post("/api/auth/sign-up/email", account);
  if (reply.status !== 200) throw new Error(`Sign-up gave ${reply.status}: ${reply.text}`);
  return api.with({ cookie: cookieOf(reply) });
}

/** The same, and the admin then opens sign-up, so that a test can make more accounts. */
export async function signUp(api: ApiClient, name: string) {
  const person = await signUpWith(api, name);
  if ((await person.get("/api/session")).body.user.admin) await person.put("/api/admin/sign-up", { open: true });
  return person;
}

/** An OIDC provider on loopback that signs in `person.email` without asking. */
export async function startMockOidc() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const person = { email: "sso@example.test" };
  /** `accepts` is how the client was registered, `lists` what discovery says, and `tried` what the client then sent. */
  const client = {
    secret: "secret",
    accepts: "client_secret_basic",
    lists: undefined as string[] | undefined,
    tried: [] as string[],
  };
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
      const form = new URLSearchParams(await text(request));
      const basic = request.headers.authorization?.replace("Basic ", "");
      const method = basic ? "client_secret_basic" : "client_secret_post";
      const given = basic ? atob(basic) : `${form.get("client_id")}:${form.get("client_secret")}`;
      client.tried.push(method);
      if (method === client.accepts && given === `askback:${client.secret}`)
        return json({ access_token: "token", token_type: "Bearer", id_token: idToken(form.get("code")) });
      response.statusCode = 401;
      return json({ error: "invalid_client", error_description: `Client authentication failed for ${given}` });
    }
    if (pathname === "/keys")
      return json({ keys: [{ ...publicKey.export({ format: "jwk" }), kid: "key", alg: "RS256" }] });
    const endpoints = {
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
    };
    if (pathname !== "/.well-known/openid-configuration") return response.writeHead(404).end();
    return json({
      issuer,
      ...endpoints,
      token_endpoint_auth_methods_supported: client.lists,
      id_token_signing_alg_values_supported: ["RS256"],
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    person,
    client,
    env: { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: "askback", OIDC_CLIENT_SECRET: "secret" },
    close: () => void server.close(),
  };
}
