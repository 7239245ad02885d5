import { expect, test } from "vitest";
import { LIMITS } from "@/lib/protocol/limits";
import type { ScratchFile } from "@/lib/transfer/read/scratch-file";
import { createSpool } from "@/lib/transfer/read/spool";
import { TIME } from "./samples";

test("the limit on the number of items holds exactly", async () => {
  const { workspaces } = createSpool({ size: () => 0, append: async () => {} } as unknown as ScratchFile);
  const item = { id: "w", name: "Work", created_at: TIME };
  for (let count = 0; count < LIMITS.importItems; count++) await workspaces.add(item);
  await expect(workspaces.add(item)).rejects.toThrow(/more than 1,000,000 items/);
});
