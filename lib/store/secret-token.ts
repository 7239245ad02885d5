import { createHash, randomBytes } from "node:crypto";

export const newToken = () => randomBytes(32).toString("base64url");

/** A token is 256 random bits, so a fast hash is as safe for it as a slow one. */
export const hashOf = (token: string) => createHash("sha256").update(token).digest("hex");
