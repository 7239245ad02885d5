import type { Toolset } from "../tool";
import { PUBLIC_INTERNET } from "./fetch-page";
import { readPage } from "./read-page";
import { brave, searxng } from "./search-engines";
import { webSearch } from "./web-search";

interface WebSettings {
  SEARXNG_URL?: string | undefined;
  BRAVE_SEARCH_API_KEY?: string | undefined;
}

/** No search can tell which file or place a person means, but a page that they name can be read. */
const holdsAddress = (request: string) => /https?:\/\/\S/i.test(request);

/** Searching and reading pages, or nothing while no search engine is set up. */
export function webToolsets(settings: WebSettings, network = PUBLIC_INTERNET): Toolset[] {
  const { SEARXNG_URL: url, BRAVE_SEARCH_API_KEY: key } = settings;
  const engine = url ? searxng(url) : key && brave(key);
  if (!engine) return [];
  const tools = [webSearch(engine), readPage(network)];
  return [{ id: "web", name: "Web", tools: () => Promise.resolve(tools), mayFillGapIn: holdsAddress }];
}
