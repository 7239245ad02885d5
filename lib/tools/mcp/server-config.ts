import { readFileSync } from "node:fs";
import { z } from "zod";
import { AppError } from "@/lib/protocol/app-error";
import { httpServerSchema } from "@/lib/protocol/tools";

const commandSchema = z.object({
  command: z.string("must name a program, unless there is a url").min(1),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional(),
});

export type ServerConfig = z.infer<typeof commandSchema> | z.infer<typeof httpServerSchema>;

const fileSchema = z.object({
  mcpServers: z.record(z.string().min(1).max(100), z.looseObject({}), "must be an object of servers, by name"),
});

const refuse = (why: string) => new AppError("invalid_request", `MCP_CONFIG ${why}.`);

/** It names the field and never quotes it, since the file holds secrets. */
function checked<T>(schema: z.ZodType<T>, value: unknown, within: string[] = []): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => `${[...within, ...path].join(".") || "the file"}: ${message}`);
  throw refuse(`is not valid. ${faults.join("; ")}`);
}

/** The servers in the text of a config file, in the format that other MCP clients use. */
export function parseServerConfig(text: string): Map<string, ServerConfig> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw refuse("names a file that is not JSON");
  }
  const entries = Object.entries(checked(fileSchema, json).mcpServers).filter(([, entry]) => entry.disabled !== true);
  return new Map(
    entries.map(([name, entry]) => [
      name,
      checked<ServerConfig>("url" in entry ? httpServerSchema : commandSchema, entry, ["mcpServers", name]),
    ]),
  );
}

export function readServerConfig(path: string): Map<string, ServerConfig> {
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch {
    throw refuse(`names a file that cannot be read: ${path}`);
  }
  return parseServerConfig(text);
}
