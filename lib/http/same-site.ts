import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { AppError } from "@/lib/protocol/app-error";

export interface SiteSettings {
  /** The address that the server listens on. */
  host: string;
  publicUrl: string | undefined;
  allowedHosts: string[];
}

const bare = (hostname: string) => hostname.replace(/^\[|\]$/g, "").toLowerCase();

export function isLoopback(hostname: string): boolean {
  const name = bare(hostname);
  return name === "localhost" || name === "::1" || (isIP(name) === 4 && name.startsWith("127."));
}

const parsed = (url: string) => (URL.canParse(url) ? new URL(url) : undefined);

/** Another site can point a name of its own at this server, which is why names are listed. It cannot do so with an address. */
function isOurHost(header: string, { host, publicUrl, allowedHosts }: SiteSettings): boolean {
  const name = /[@/\\?#]/.test(header) ? "" : bare(parsed(`http://${header}`)?.hostname ?? "");
  if (!name) return false;
  const listed = [host, ...allowedHosts, ...(publicUrl ? [new URL(publicUrl).hostname] : [])].map(bare);
  return isLoopback(name) || listed.includes(name) || (isIP(name) !== 0 && !isLoopback(host));
}

function isFromElsewhere({ headers, method, url = "" }: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin, host } = headers;
  if (origin !== undefined) return parsed(origin)?.host !== host?.toLowerCase() && origin !== publicUrl;
  if (!["cross-site", "same-site"].includes(String(headers["sec-fetch-site"]))) return false;
  // A link from another site may open a page, and a sign-in provider may send the person back.
  const isPage = !/^\/(api|v1)\//.test(url) || url.startsWith("/api/auth/callback/");
  return !(method === "GET" && headers["sec-fetch-dest"] === "document" && isPage);
}

/** With no accounts, this is all that keeps other sites' pages away from a person's conversations. */
export function refuseForeign(request: IncomingMessage, site: SiteSettings): void {
  if (!isOurHost(request.headers.host ?? "", site)) {
    throw new AppError(
      "forbidden",
      "This server does not answer to that Host. To allow it, set PUBLIC_URL or ALLOWED_HOSTS.",
    );
  }
  if (isFromElsewhere(request, site.publicUrl)) {
    throw new AppError("forbidden", "A request from another site's page is refused. Behind a proxy, set PUBLIC_URL.");
  }
}
