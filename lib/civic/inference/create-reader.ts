import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Encoder } from "@/lib/encoder/encoder";
import { likeliest } from "@/lib/encoder/read-output";
import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import type { CivicRequest } from "../civic";
import { loadAtlas } from "../places/atlas";
import { findHome } from "./find-home";
import { readComplaint } from "./read-complaint";
import type { Reading } from "./reading";
import { tagText } from "./tagged-text";

const REMEMBERED = 500;
const TOKENS_TO_TELL_LANGUAGE = 96;

function checkComplaint(complaint: string): void {
  if (complaint.length > LIMITS.messageChars) {
    const most = LIMITS.messageChars.toLocaleString("en");
    throw new AppError("too_large", `The complaint is longer than ${most} characters. Shorten it and try again.`);
  }
  if (!/[^\s\p{C}]/u.test(complaint))
    throw new AppError("invalid_request", "The complaint is empty. Say what is wrong, in your own words.");
}

async function languageOf(encoder: Encoder, text: string): Promise<string | undefined> {
  const heads = await encoder.glance([{ role: "message", text, mostTokens: TOKENS_TO_TELL_LANGUAGE }]);
  return heads ? likeliest(heads.language)[0] : undefined;
}

/** The card, the result and each edit all need the reading, so it is remembered. */
export function createReader(encoder: Encoder): (request: CivicRequest) => Promise<Reading> {
  const readings = new LRUCache<string, Reading>({ max: REMEMBERED });
  return async ({ complaint, userLocation, signal }) => {
    checkComplaint(complaint);
    const atlas = await loadAtlas();
    const home = findHome(atlas, userLocation);
    const key = createHash("sha256")
      .update(JSON.stringify([complaint, home.country, home.area?.id, home.namesakes?.[0]?.id]))
      .digest("base64");
    const known = readings.get(key);
    if (known) return known;

    const tagged = await tagText(encoder, complaint);
    const reading = readComplaint(atlas, tagged, home, await languageOf(encoder, tagged.text));
    readings.set(key, reading);
    signal?.throwIfAborted();
    return reading;
  };
}
