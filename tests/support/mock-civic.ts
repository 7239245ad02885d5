import { readFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { create as createArchive } from "tar";
import type { CivicSources } from "@/lib/civic/sources";

const FIXTURES = path.join(import.meta.dirname, "../fixtures/civic");
const KEY = "mock-congress-key";
/** Small, so that clients must page. */
const CONGRESS_PAGE = 2;

const fixture = (name: string) => readFileSync(path.join(FIXTURES, name));
const services = JSON.parse(fixture("services.json").toString());

/** A reply is a body, an object to send as JSON, or undefined for a 404. A handler may also write the response itself. */
type Handler = (url: URL, response: ServerResponse, headers: IncomingHttpHeaders) => unknown;

const lastPart = (url: URL) => url.pathname.split("/").at(-1) ?? "";
const param = (url: URL, name: string) => url.searchParams.get(name) ?? "";

const HANDLERS = {
  legislators: () => fixture("legislators.json"),
  executive: () => fixture("executive.json"),
  openStates: () => createArchive({ cwd: FIXTURES, gzip: true }, ["people-main"]).concat(),
  zipDistricts: () => fixture("zip-districts.csv"),
  ukCouncils: () => fixture("uk-councils.csv"),
  census(url) {
    const geographies = services.census[param(url, "address")]?.[param(url, "vintage")];
    return { result: { addressMatches: geographies ? [{ geographies }] : [] } };
  },
  congressGov(url, response, headers) {
    if (headers["x-api-key"] !== KEY) return void response.writeHead(403).end('{"error":{"code":"API_KEY_INVALID"}}');
    const members = services.congressGov[lastPart(url)] ?? [];
    const offset = Number(param(url, "offset"));
    const end = offset + CONGRESS_PAGE;
    return {
      members: members.slice(offset, end),
      pagination: { next: end < members.length ? `${url.origin}/next` : undefined },
    };
  },
  postcodes: (url) => services.postcodes[lastPart(url)] && { status: 200, result: services.postcodes[lastPart(url)] },
  ukMembers(url) {
    if (lastPart(url) === "Contact") return { value: services.contacts[url.pathname.split("/").at(-2) ?? ""] ?? [] };
    const found = services.constituencies.filter(({ name }: { name: string }) =>
      name.includes(param(url, "searchText")),
    );
    return { items: found.map((value: unknown) => ({ value })), totalResults: found.length };
  },
  nominatim: (url) => (services.nominatim[param(url, "q")] ? [{ address: services.nominatim[param(url, "q")] }] : []),
} satisfies Record<string, Handler>;

type Service = keyof typeof HANDLERS;

/**
 * Serves every roster and live service on loopback, from tests/fixtures/civic, where all the people are fictional.
 * Set `handlers.census` and the like to change what one of them does.
 */
export async function startMockCivic(overrides: Partial<Record<Service, Handler>> = {}) {
  const handlers: Record<Service, Handler> = { ...HANDLERS, ...overrides };
  const requests: { service: Service; url: URL; headers: IncomingHttpHeaders }[] = [];

  const server = createServer(async ({ url: target = "", headers }, response) => {
    const url = new URL(target, `http://${headers.host}`);
    const service = url.pathname.split("/")[1] as Service;
    requests.push({ service, url, headers });
    const reply = await handlers[service]?.(url, response, headers);
    if (response.headersSent) return;
    if (reply === undefined) response.writeHead(404).end("{}");
    else response.end(Buffer.isBuffer(reply) || typeof reply === "string" ? reply : JSON.stringify(reply));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const at = (service: Service) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${service}`;

  const settings = {
    CIVIC_LEGISLATORS_URL: at("legislators"),
    CIVIC_EXECUTIVE_URL: at("executive"),
    CIVIC_OPEN_STATES_URL: at("openStates"),
    CIVIC_ZIP_DISTRICTS_URL: at("zipDistricts"),
    CIVIC_UK_COUNCILS_URL: at("ukCouncils"),
    CIVIC_CENSUS_URL: at("census"),
    CIVIC_CONGRESS_GOV_URL: at("congressGov"),
    CIVIC_POSTCODES_URL: at("postcodes"),
    CIVIC_UK_MEMBERS_URL: at("ukMembers"),
    CIVIC_NOMINATIM_URL: at("nominatim"),
    CONGRESS_GOV_API_KEY: KEY,
  };
  const sources: CivicSources = { settings, timeoutMs: 5_000 };
  function close(): Promise<void> {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(() => resolve()));
  }
  return { sources, handlers, requests, close };
}
