import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import type { RosterStatus } from "@/lib/protocol/civic";
import type { Logger } from "@/lib/runtime/logger";
import { download, SourceError } from "../lookups/download";
import { type CivicSources, urlOf } from "../sources";
import type { Roster, RosterCopy } from "./roster";

interface Options {
  rosters: Roster[];
  cacheDir: string;
  sources: CivicSources;
  now: () => Date;
  logger: Logger;
}

interface Saved<Row> {
  updated_at: string;
  rows: Row[];
}

/** A download may take this many times as long as a look-up. */
const PATIENCE = 15;
const MAX_BYTES = 64 * 1024 * 1024;

/** Keeps the rosters on disk, one file each. `askback rosters` may replace a file while the server is running. */
export class RosterStore {
  private readonly loaded = new Map<string, { version: string; saved: Saved<unknown> | null }>();
  private readonly errors = new Map<string, string>();
  private updating: Promise<RosterStatus> | undefined;

  constructor(private readonly options: Options) {}

  /** Null if it has not been downloaded. */
  async read<Row>(roster: Roster<Row>): Promise<RosterCopy<Row> | null> {
    const saved = await this.load(roster);
    return saved && { rows: saved.rows, source: { name: roster.credit, date: saved.updated_at.slice(0, 10) } };
  }

  async status(): Promise<RosterStatus> {
    const rosters = this.options.rosters.map(async (roster) => {
      const { id, name, credit } = roster;
      const saved = await this.load(roster);
      return {
        id,
        name,
        credit,
        updated_at: saved?.updated_at ?? null,
        count: saved?.rows.length ?? 0,
        error: this.errors.get(id) ?? null,
      };
    });
    return { rosters: await Promise.all(rosters) };
  }

  /** A second call joins the update that is running. */
  update(signal?: AbortSignal): Promise<RosterStatus> {
    return (this.updating ??= this.updateAll(signal).finally(() => (this.updating = undefined)));
  }

  private async updateAll(signal?: AbortSignal): Promise<RosterStatus> {
    await Promise.all(this.options.rosters.map((roster) => this.updateOne(roster, signal)));
    signal?.throwIfAborted();
    return this.status();
  }

  private async updateOne(roster: Roster, signal?: AbortSignal): Promise<void> {
    try {
      await this.save(roster, await this.fetchRows(roster, signal));
      this.errors.delete(roster.id);
    } catch (error) {
      if (signal?.aborted) return;
      const message =
        error instanceof SourceError
          ? `The source ${error.message}. Check the connection and the roster's URL, then try again.`
          : "It could not be saved. Check that the data folder is writable and the disk is not full.";
      this.errors.set(roster.id, message);
      this.options.logger.warn({ roster: roster.id, reason: message }, "A roster was not updated");
    }
  }

  private async fetchRows(roster: Roster, signal?: AbortSignal): Promise<unknown[]> {
    const { sources } = this.options;
    const file = await download(urlOf(sources, roster.source), {
      timeoutMs: sources.timeoutMs * PATIENCE,
      maxBytes: MAX_BYTES,
      signal,
    });
    if (!file) throw new SourceError("answered HTTP 404");
    try {
      return z
        .array(roster.row)
        .min(1)
        .parse(await roster.parse(file));
    } catch (error) {
      throw new SourceError("sent a file that is not this roster", { cause: error });
    }
  }

  private fileOf(roster: Roster): string {
    return path.join(this.options.cacheDir, `${roster.id}.json`);
  }

  private async save(roster: Roster, rows: unknown[]): Promise<void> {
    const partial = `${this.fileOf(roster)}.${randomUUID()}.part`;
    await mkdir(this.options.cacheDir, { recursive: true });
    try {
      await writeFile(partial, JSON.stringify({ updated_at: this.options.now().toISOString(), rows }), { flush: true });
      await rename(partial, this.fileOf(roster));
    } finally {
      await rm(partial, { force: true });
    }
  }

  private async load<Row>(roster: Roster<Row>): Promise<Saved<Row> | null> {
    const file = await stat(this.fileOf(roster)).catch(() => null);
    if (!file) return null;
    const version = `${file.ino}:${file.mtimeMs}:${file.size}`;
    const known = this.loaded.get(roster.id);
    if (known?.version === version) return known.saved as Saved<Row> | null;

    let saved: Saved<Row> | null = null;
    try {
      const schema = z.object({ updated_at: z.iso.datetime(), rows: z.array(roster.row) });
      saved = schema.parse(JSON.parse(await readFile(this.fileOf(roster), "utf8")));
    } catch {
      this.errors.set(roster.id, "The saved copy is damaged. Download the rosters again.");
    }
    this.loaded.set(roster.id, { version, saved });
    return saved;
  }
}
