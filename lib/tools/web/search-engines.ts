import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";

export interface Hit {
  url: string;
  title: string;
  snippet: string;
}

export interface SearchEngine {
  name: string;
  request(query: string): { url: URL; headers: Record<string, string> };
  /** Undefined if the reply is not this engine's. */
  read(reply: unknown): Hit[] | undefined;
  /** What to do about a status that refuses the request. */
  advice: Record<number, string>;
}

const text = z.string().catch("");
const searxngReply = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  unresponsive_engines: z.array(z.unknown()).catch([]),
});
const braveReply = z.object({
  web: z.object({ results: z.array(z.object({ url: text, title: text, description: text })) }).nullish(),
});

export const searxng = (baseUrl: string): SearchEngine => ({
  name: "SearXNG",
  request(query) {
    const url = new URL(baseUrl);
    const login = url.username && `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
    Object.assign(url, { username: "", password: "", pathname: url.pathname.replace(/(\/search)?\/*$/, "/search") });
    url.searchParams.set("q", query);
    url.searchParams.set("format", "json");
    const headers: Record<string, string> = {};
    if (login) headers.authorization = `Basic ${Buffer.from(login).toString("base64")}`;
    return { url, headers };
  },
  read(reply) {
    const { data } = searxngReply.safeParse(reply);
    if (data?.results.length === 0 && data.unresponsive_engines.length > 0)
      throw new AppError("upstream_failed", "SearXNG found nothing, but some of its engines did not answer.");
    return data?.results.map(({ content, ...hit }) => ({ ...hit, snippet: content }));
  },
  advice: { 403: "Add json to search.formats in its settings.yml.", 404: "Check SEARXNG_URL." },
});

export const brave = (key: string): SearchEngine => ({
  name: "Brave Search",
  request(q) {
    const query = new URLSearchParams({ q, text_decorations: "false" }).toString();
    const url = new URL(`https://api.search.brave.com/res/v1/web/search?${query}`);
    return { url, headers: { "x-subscription-token": key } };
  },
  read(reply) {
    const { data } = braveReply.safeParse(reply);
    return data && (data.web?.results ?? []).map(({ description, ...hit }) => ({ ...hit, snippet: description }));
  },
  advice: Object.fromEntries([401, 403, 422].map((status) => [status, "Check BRAVE_SEARCH_API_KEY."])),
});
