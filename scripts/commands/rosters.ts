import { noEncoder } from "@/lib/encoder/no-encoder";
import { createLogger } from "@/lib/server/create-logger";
import { openCivic } from "@/lib/server/open-civic";
import { routeRequests } from "@/lib/server/route-requests";
import type { Settings } from "@/lib/server/settings";
import { noModel } from "@/lib/models/no-model";

export async function rosters(settings: Settings): Promise<void> {
  await routeRequests(settings);
  console.log("Downloading the rosters…");
  const status = await openCivic(settings, noEncoder, noModel, createLogger("silent")).rosters.update();
  for (const { name, count, error } of status.rosters) console.log(`${name}: ${error ?? `${count} entries`}`);
  if (status.rosters.some(({ error }) => error)) process.exitCode = 1;
}
