import { unescape } from "node:querystring";
import { AppError } from "@/lib/protocol/app-error";

export interface ServerAddress {
  baseUrl: string;
  query: Record<string, string>;
  host: string;
  authorization: string | undefined;
  /** What no message may show. */
  secrets: string[];
  /** Variables set it, and not the page, so an error sends people there. */
  fromEnvironment: boolean;
}

/** Takes the URL as people paste it: with a slash or `/chat/completions` at the end, a query, or a password. */
export function serverAddress(
  baseUrl: string | undefined,
  apiKey: string | undefined,
  fromEnvironment = false,
): ServerAddress {
  const given = baseUrl?.trim() || "https://api.openai.com/v1";
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given)) {
    throw new AppError("invalid_request", "The model server's URL must be like http://localhost:11434/v1.");
  }
  const key = apiKey?.trim();
  if (key && /[^ -~]/.test(key)) {
    throw new AppError("invalid_request", "The API key holds a character that no key has. Copy it again.");
  }
  const url = new URL(given);
  const login = url.username && Buffer.from(unescape(`${url.username}:${url.password}`)).toString("base64");
  return {
    baseUrl: url.origin + url.pathname.replace(/\/$/, "").replace(/\/chat\/completions$/, ""),
    query: Object.fromEntries(url.searchParams),
    host: url.host,
    fromEnvironment,
    authorization: key ? `Bearer ${key}` : login ? `Basic ${login}` : undefined,
    secrets: [key ?? "", login, unescape(url.password), ...url.searchParams.values()].filter((text) => text.length > 3),
  };
}

/** Where a person can change what `variable` stands for. */
export const whereToSet = (variable: string, { fromEnvironment }: ServerAddress) =>
  fromEnvironment ? variable : "Settings";
