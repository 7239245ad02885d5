import type { IncomingMessage } from "node:http";

export const acceptsGzip = ({ headers }: IncomingMessage) => /\bgzip\b(?!;)/.test(String(headers["accept-encoding"]));
