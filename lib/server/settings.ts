import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { CIVIC_SETTINGS } from "@/lib/civic/civic-settings";
import { DEFAULT_CIVIC_SOURCES } from "@/lib/civic/sources";
import { isLoopback } from "@/lib/http/same-site";
import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import { defaultModelDir, userDataDir } from "@/lib/runtime/default-folders";
import { projectPath } from "@/lib/runtime/project-path";

const flag = (fallback: boolean) =>
  z
    .stringbool({
      truthy: ["true", "1", "yes", "on"],
      falsy: ["false", "0", "no", "off"],
      error: "must be true or false (or 1/0, yes/no, on/off)",
    })
    .default(fallback);

function numeric(pattern: RegExp, kind: string, min: number, max: number) {
  const error = `must be ${kind} from ${min} to ${max}`;
  return z.string().regex(pattern, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}
const whole = (min: number, max: number) => numeric(/^\d+$/, "a whole number", min, max);
const share = numeric(/^(\d+\.?\d*|\.\d+)$/, "a number", 0, 1);
const webUrl = z.url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://" });
const proxyUrl = z
  .string()
  .transform((url) => (url.includes("://") ? url.replace(/^socks5h:/, "socks5:") : `http://${url}`))
  .pipe(z.url({ protocol: /^(https?|socks5)$/, error: "must be a URL such as http://proxy.example.org:3128" }))
  .optional();
const siteUrl = webUrl
  .transform((url) => new URL(url))
  .refine(
    ({ pathname }) => /^\/*$/.test(pathname),
    "cannot have a path, so give Askback a host name of its own, such as https://chat.example.org",
  )
  .transform(({ origin }) => origin);
const text = z.string().optional();
const oneOf = <const T extends string>(...values: [T, ...T[]]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of: ${values.join(", ")}`));

/** Every environment variable that Askback reads. docs/settings.md describes each, and a test holds it to that. */
export const variables = z.object({
  PORT: whole(0, 65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: siteUrl.optional(),
  ALLOWED_HOSTS: z.string().default(""),
  ALLOW_NETWORK_WITHOUT_ACCOUNTS: flag(false),
  DATA_DIR: text,
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  LOG_LEVEL: oneOf("debug", "info", "warn", "error", "silent").default("info"),
  HTTPS_PROXY: proxyUrl,
  HTTP_PROXY: proxyUrl,
  NO_PROXY: z.string().default(""),

  OPENAI_BASE_URL: webUrl.optional(),
  OPENAI_API_KEY: z
    .string()
    .regex(/^[ -~]+$/, "holds a character that no key has")
    .optional(),
  OPENAI_MODEL: text,
  MODEL_TIMEOUT_SECONDS: whole(1, 3600).optional(),
  EMBEDDED_MODEL: text,
  EMBEDDED_THREADS: whole(1, 256).optional(),
  MODEL_DIR: z.string().default(defaultModelDir),
  HF_ENDPOINT: webUrl.default("https://huggingface.co"),
  HF_TOKEN: text,
  ENABLE_PASSAGE_READER: flag(true),

  MCP_CONFIG: text,
  SEARXNG_URL: webUrl.optional(),
  BRAVE_SEARCH_API_KEY: z
    .string()
    .regex(/^[ -~]+$/, "holds a character that no key has")
    .optional(),
  TOOL_TIMEOUT_SECONDS: whole(1, 3600).default(LIMITS.toolSeconds),

  ENABLE_CLARIFICATION_LOOP: flag(true),
  CLARIFICATION_USE_LLM: flag(false),
  CLARIFICATION_AMBIGUITY_THRESHOLD: share.default(0.4),
  CLARIFICATION_MIN_QUERY_LENGTH: whole(0, 100_000).default(10),

  CIVIC_CONFIDENCE_THRESHOLD: share.default(0.7),
  ...Object.fromEntries(CIVIC_SETTINGS.sources.map(({ setting, url }) => [setting, webUrl.default(url)])),
  CIVIC_TIMEOUT_MS: whole(1, 600_000).default(DEFAULT_CIVIC_SOURCES.timeoutMs),
  ...Object.fromEntries(CIVIC_SETTINGS.keys.map((setting) => [setting, text])),

  AUTH: oneOf("local", "none", "accounts").default("local"),
  AUTH_SECRET: z.string().min(32, "must have at least 32 characters").optional(),
  RATE_LIMIT_PER_MINUTE: whole(1, 1_000_000).default(60),
  OIDC_ISSUER: webUrl.optional(),
  OIDC_CLIENT_ID: text,
  OIDC_CLIENT_SECRET: text,
  OIDC_NAME: z.string().default("single sign-on"),
});

export type Settings = z.output<typeof variables> & { DATA_DIR: string };

/** An installed package has no sources, and its folder is replaced on each upgrade. */
const defaultDataDir = () => (existsSync(projectPath("scripts/cli.ts")) ? projectPath(".data") : userDataDir);

const refuse = (message: string) => new AppError("invalid_request", message);

/** A blank variable counts as unset. An error names the variable, and never shows its value, which may be a secret. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  // By custom the proxy's variables are as often in lower case.
  const read = (name: string) => (name.endsWith("_PROXY") && env[name.toLowerCase()]?.trim()) || env[name]?.trim();
  const given = Object.keys(variables.shape).map((name) => [name, read(name) || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) throw refuse(error.issues.map(({ path: [name], message }) => `${String(name)} ${message}.`).join(" "));

  if (data.OIDC_ISSUER ?? data.OIDC_CLIENT_ID) {
    const missing = (["OIDC_ISSUER", "OIDC_CLIENT_ID"] as const).find((name) => !data[name]);
    if (missing) throw refuse(`${missing} must be set too, for OIDC sign-in.`);
    if (data.AUTH !== "accounts") throw refuse("OIDC_ISSUER needs AUTH=accounts.");
  }
  return {
    ...data,
    DATA_DIR: path.resolve(data.DATA_DIR ?? defaultDataDir()),
    MODEL_DIR: path.resolve(data.MODEL_DIR),
  };
}

export function refuseOpenNetwork({ HOST, AUTH, ALLOW_NETWORK_WITHOUT_ACCOUNTS }: Settings): void {
  if (isLoopback(HOST) || AUTH === "accounts" || ALLOW_NETWORK_WITHOUT_ACCOUNTS) return;
  throw refuse(
    `HOST is ${HOST}, so anyone who can reach this computer could read your conversations. ` +
      "Set AUTH=accounts, or ALLOW_NETWORK_WITHOUT_ACCOUNTS=true if something else guards it.",
  );
}
