import { BlockList, isIP } from "node:net";
import { isLoopback } from "@/lib/http/same-site";
import type { Settings } from "./settings";

type Network = Pick<Settings, "HTTPS_PROXY" | "HTTP_PROXY" | "NO_PROXY" | "MODEL_TIMEOUT_SECONDS">;

/** How long Node's own `fetch` waits for a server that says nothing. */
const FETCH_PATIENCE_MS = 300_000;
/**
 * Node's own 4 s would have nearly every turn begin with a new connection, and a TLS handshake with a distant model.
 * Proxies commonly close an idle connection after a minute.
 */
const KEEP_IDLE_MS = 50_000;

const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** undici reads the names in NO_PROXY. This adds its ranges, such as 10.0.0.0/8, and this computer. */
export function reachedDirectly(noProxy: string): (hostname: string) => boolean {
  const ranges = new BlockList();
  for (const entry of noProxy.split(/[\s,]+/)) {
    const [, address = "", bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const most = isIP(address) === 6 ? 128 : 32;
    if (isIP(address) && Number(bits ?? most) <= most)
      ranges.addSubnet(address, Number(bits ?? most), familyOf(address));
  }
  return (hostname) => {
    const address = hostname.replace(/^\[|\]$/g, "");
    return isLoopback(address) || (isIP(address) !== 0 && ranges.check(address, familyOf(address)));
  };
}

/** Sends every `fetch` of this process through the proxy, if one is set, and lets it wait as long as a model may take. */
export async function routeRequests(network: Network): Promise<void> {
  const { HTTPS_PROXY = "", HTTP_PROXY = "", NO_PROXY, MODEL_TIMEOUT_SECONDS = 0 } = network;
  // A reply that is not streamed gets the time for a first token and for a later one.
  const patience = Math.max(FETCH_PATIENCE_MS, 2 * MODEL_TIMEOUT_SECONDS * 1000);
  const { Agent, EnvHttpProxyAgent, setGlobalDispatcher } = await import("undici");
  const waits = { headersTimeout: patience, bodyTimeout: patience, keepAliveTimeout: KEEP_IDLE_MS };
  if (!HTTPS_PROXY && !HTTP_PROXY) return setGlobalDispatcher(new Agent(waits));

  const proxied = new EnvHttpProxyAgent({
    ...waits,
    httpsProxy: HTTPS_PROXY,
    httpProxy: HTTP_PROXY,
    noProxy: NO_PROXY,
    // Proxies commonly allow tunnels to port 443 alone.
    proxyTunnel: false,
  });
  const isDirect = reachedDirectly(NO_PROXY);
  setGlobalDispatcher(
    new Agent(waits).compose(
      (direct) => (request, handler) =>
        isDirect(new URL(request.origin ?? "").hostname)
          ? direct(request, handler)
          : proxied.dispatch(request, handler),
    ),
  );
}
