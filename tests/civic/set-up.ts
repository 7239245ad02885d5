import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pino from "pino";
import { onTestFinished, vi } from "vitest";
import type { CivicRequest } from "@/lib/civic/civic";
import { createCivic } from "@/lib/civic/create-civic";
import type { CivicSources } from "@/lib/civic/sources";
import { createEncoder } from "@/lib/encoder/create-encoder";
import type { Encoder } from "@/lib/encoder/encoder";
import { startMockCivic } from "../support/mock-civic";

interface Options {
  /** The real one, unless another is given. */
  encoder?: Encoder;
  /** What the model returns, unchecked. */
  reply?: () => unknown;
  kind?: "embedded" | "remote";
  threshold?: number;
  today?: string;
  sources?: Partial<CivicSources>;
  handlers?: Parameters<typeof startMockCivic>[0];
  cacheDir?: string;
}

/** A civic mode whose every source is a mock on loopback, cleared away when the test ends. */
export async function setUp({
  encoder = createEncoder(),
  reply = () => null,
  kind = "embedded",
  threshold = 0.7,
  today = "2026-12-01",
  ...rest
}: Options = {}) {
  const mock = await startMockCivic(rest.handlers);
  const folder = mkdtempSync(path.join(tmpdir(), "askback-civic-"));
  onTestFinished(async () => {
    await mock.close();
    rmSync(folder, { recursive: true });
  });
  const cacheDir = rest.cacheDir ?? path.join(folder, "rosters");
  const clock = { today };
  const generateObject = vi.fn(async (_request: unknown) => reply() as never);
  const civic = createCivic({
    encoder,
    model: { info: () => ({ kind, name: null, destination: null }), generateObject },
    confidenceThreshold: threshold,
    cacheDir,
    sources: { ...mock.sources, ...rest.sources, settings: { ...mock.sources.settings, ...rest.sources?.settings } },
    now: () => new Date(`${clock.today}T12:00:00Z`),
    logger: pino({ enabled: false }),
  });
  return { civic, mock, generateObject, cacheDir, clock };
}

export const about = (complaint: string, more: Partial<CivicRequest> = {}): CivicRequest => ({
  complaint,
  liveLookups: false,
  ...more,
});

export const titles = ({ offices }: { offices: { title: string }[] }) => offices.map(({ title }) => title);

export const holders = ({ offices }: { offices: { title: string; holder: string | null }[] }) =>
  offices.flatMap(({ title, holder }) => (holder ? [`${title}: ${holder}`] : []));
