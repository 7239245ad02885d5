import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { AppError, isAppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import { readCapped } from "@/lib/runtime/read-capped";
import { version } from "@/lib/runtime/version";
import { isPublicAddress } from "./is-public-address";
import { webUrl } from "./web-url";

const MAX_REDIRECTS = 5;

/** How names become addresses, and which of those may be reached. */
export interface Network {
  resolve: (hostname: string) => Promise<string[]>;
  allows: (address: string) => boolean;
}

export const PUBLIC_INTERNET: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
  allows: isPublicAddress,
};

const failure = (message: string, cause?: unknown) => new AppError("upstream_failed", message, { cause });

async function checkedAddress({ hostname }: URL, { resolve, allows }: Network): Promise<string> {
  const host = hostname.replace(/^\[|\]$/g, "");
  const addresses = isIP(host) ? [host] : await resolve(host).catch((): string[] => []);
  if (!addresses.every(allows))
    throw new AppError("forbidden", `${hostname} is a private address. Only public pages can be read.`);
  // Many machines that are given IPv6 addresses have no route to them.
  const address = addresses.find((each) => isIP(each) === 4) ?? addresses[0];
  if (!address) throw failure(`No site was found at ${hostname}.`);
  return isIP(address) === 6 ? `[${address}]` : address;
}

/**
 * It goes to the very address that was checked, so neither a second look-up nor a proxy's can lead elsewhere. undici
 * takes the name that the certificate must have from the Host header.
 */
async function get(url: URL, network: Network, signal: AbortSignal) {
  const { request } = await import("undici");
  const pinned = Object.assign(new URL(url), { hostname: await checkedAddress(url, network) });
  const headers = { host: url.host, "user-agent": `Askback/${version}`, "accept-encoding": "identity" };
  return request(pinned, { headers, signal });
}

/** Fetches a page, and checks its address afresh at every redirect. */
export async function fetchPage(start: URL, network: Network, signal: AbortSignal) {
  let url = start;
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const { statusCode, headers, body } = await get(url, network, signal);
      if (statusCode < 300) {
        const data = await readCapped(body, LIMITS.toolReplyBytes, "The page");
        return { url, type: String(headers["content-type"] ?? ""), data };
      }
      await body.dump();
      if (statusCode >= 400 || !headers.location) throw failure(`${url.host} answered with status ${statusCode}.`);
      const next = webUrl(headers.location, url.href);
      if (!next) throw failure(`${url.host} redirects to something that is not a web page.`);
      url = next;
    }
  } catch (error) {
    signal.throwIfAborted();
    throw isAppError(error) ? error : failure(`${url.host} could not be reached, or broke off its reply.`, error);
  }
  throw failure(`The page redirects more than ${MAX_REDIRECTS} times.`);
}
