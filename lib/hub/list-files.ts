import { z } from "zod";
import type { Hub } from "./hub";
import { requestHub } from "./request-hub";

const repoSchema = z.object({ siblings: z.array(z.object({ rfilename: z.string() })) });

export async function listFiles(repo: string, hub: Hub, signal: AbortSignal): Promise<string[]> {
  const { response } = await requestHub({ hub, path: `api/models/${repo}`, signal });
  const listing = repoSchema.safeParse(await response.json().catch(() => null));
  return listing.data?.siblings.map(({ rfilename }) => rfilename) ?? [];
}
