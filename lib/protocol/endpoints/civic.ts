import { z } from "zod";
import { placeSchema, rosterStatusSchema } from "../civic";
import { civicEditSchema, subjectLineRequestSchema, subjectLineResponseSchema } from "../civic-draft";
import type { Endpoint } from "../endpoint";
import { messageSchema } from "../message";
import { boundedText } from "../text-fields";

export const civicEndpoints = {
  subjectLine: {
    method: "POST",
    path: "/api/subject-line",
    costly: true,
    summary: "Turn a complaint into a subject line and offices",
    body: subjectLineRequestSchema,
    response: subjectLineResponseSchema,
  },
  locations: {
    method: "GET",
    path: "/api/locations",
    summary: "Search places, best first",
    query: z.object({ q: boundedText(200), country: boundedText(20).optional(), scope: boundedText(20).optional() }),
    response: z.object({ locations: z.array(placeSchema) }),
  },
  editCivic: {
    method: "PATCH",
    path: "/api/messages/{id}/civic",
    summary: "Change or accept a civic result",
    body: civicEditSchema,
    response: messageSchema,
  },
  rosters: {
    method: "GET",
    path: "/api/rosters",
    summary: "See which rosters are downloaded",
    response: rosterStatusSchema,
  },
  updateRosters: {
    method: "POST",
    path: "/api/rosters",
    summary: "Download the rosters of office holders",
    access: "admin",
    response: rosterStatusSchema,
  },
} satisfies Record<string, Endpoint>;
