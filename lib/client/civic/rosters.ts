import { queryOptions } from "@tanstack/react-query";
import type { RosterStatus } from "@/lib/protocol/civic";
import { requestJson } from "../request";

const PATH = "/api/rosters";

export const rostersQuery = queryOptions({ queryKey: ["rosters"], queryFn: () => requestJson<RosterStatus>(PATH) });

export const downloadRosters = () => requestJson<RosterStatus>(PATH, { method: "POST" });
