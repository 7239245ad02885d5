import { createHash } from "node:crypto";
import type { ObjectModel } from "@/lib/models/chat-model";
import { AppError } from "@/lib/protocol/app-error";
import { LIMITS } from "@/lib/protocol/limits";
import type { CivicRequest } from "../civic";
import { loadAtlas } from "../places/atlas";
import { RecentCache } from "../recent-cache";
import { loadClassifier } from "./classifier";
import { findHome } from "./find-home";
import { readComplaint } from "./read-complaint";
import type { Reading } from "./reading";
import { refineReading } from "./refine-reading";

const REMEMBERED = 2_000;

function checkComplaint(complaint: string): void {
  if (complaint.length > LIMITS.messageChars) {
    const most = LIMITS.messageChars.toLocaleString("en");
    throw new AppError("too_large", `The complaint is longer than ${most} characters. Shorten it and try again.`);
  }
  if (!/[^\s\p{C}]/u.test(complaint))
    throw new AppError("invalid_request", "The complaint is empty. Say what is wrong, in your own words.");
}

/** Reads each complaint once, so that a model cannot change its mind between the question and the result. */
export function createReader(model: ObjectModel): (request: CivicRequest) => Promise<Reading> {
  const readings = new RecentCache<Reading>(REMEMBERED);
  return async (request) => {
    const { complaint, userLocation, signal } = request;
    checkComplaint(complaint);
    const [atlas, classifier] = await Promise.all([loadAtlas(), loadClassifier()]);
    const home = findHome(atlas, userLocation);
    const key = createHash("sha256")
      .update(JSON.stringify([complaint, home.country, home.area?.id, home.namesakes?.[0]?.id]))
      .digest("base64");
    const known = readings.get(key);
    if (known) return known;

    const refined = await refineReading({ model, atlas }, readComplaint(atlas, classifier, complaint, home), request);
    signal?.throwIfAborted();
    // Of two requests that overlap, the first to finish decides for both.
    const reading = readings.get(key) ?? refined;
    readings.set(key, reading);
    return reading;
  };
}
