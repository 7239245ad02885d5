import { ApiError } from "../api-error";
import { writeLocal } from "../local-storage";
import { createStore } from "../store";
import { allCopies, newCopyKey, removeCopy, writeCopy, type Copy } from "./local-copies";
import { BLANK, isSame, joined, type Typed } from "./typed";

export interface Versioned {
  value: Typed;
  version: string;
}

/** Where a text is stored for good. A draft has none: it stays in the browser until it is sent. */
export interface TextServer {
  /** Gives the new version. It rejects with status 409 if `version` is not the stored one. */
  save(value: Typed, version: string): Promise<string>;
  load(): Promise<Versioned>;
}

export type SaveStatus =
  | { type: "idle" | "saving" | "saved" }
  | { type: "failed"; error: unknown; retries: boolean }
  /** The other text is the server's, or one that another tab left unsaved in this browser. */
  | { type: "conflict"; other: Versioned | Copy };

export type Resolution = "mine" | "other" | "both";

const PAUSE_MS = 600;
const RETRY_MS = { first: 1000, longest: 30_000 };
const IDLE: SaveStatus = { type: "idle" };

/** Sending the same again could not change the answer. */
const isFinal = (error: unknown) => error instanceof ApiError && [400, 403, 404, 413].includes(error.status);

/** One note, draft or set of instructions. Every change is copied into the browser at once, and stays there until saved. */
export class SavedText {
  readonly state;
  /** The browser refused the copy, so closing the page would lose the text. */
  isAtRisk = false;
  /** The server's version that the text was made from. */
  private version: string;
  private isUnsaved = false;
  private isEdited = false;
  private isSaving = false;
  private isClosed = false;
  private sent: Typed | null = null;
  private key: string | undefined;
  /** The copies of other writers that this one carries on from. They go once it has written its own. */
  private inherited: Copy[] = [];
  private rivals: Copy[] = [];
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public name: string,
    readonly server?: TextServer,
    stored: Versioned = { value: BLANK, version: "" },
  ) {
    this.version = stored.version;
    this.state = createStore({ value: stored.value, status: IDLE });
  }

  get value() {
    return this.state.get().value;
  }

  get status() {
    return this.state.get().status;
  }

  /** Something would be left undone if it were forgotten now. */
  get isBusy() {
    const isUploading = this.value.files.some(({ attachment }) => !attachment);
    return !this.isClosed && (this.isAtRisk || isUploading || (this.isUnsaved && this.server !== undefined));
  }

  /** Carries on from what this browser has kept. */
  recover() {
    const [newest, ...older] = allCopies().filter(({ name }) => name === this.name);
    if (!newest || this.isUnsaved) return;
    this.inherited = [newest, ...older.filter(({ value }) => isSame(value, newest.value))];
    this.rivals = older.filter((copy) => !this.inherited.includes(copy));
    this.version = newest.version;
    this.sent = newest.sent;
    this.isUnsaved = true;
    this.carryOn(newest.value);
  }

  /** Takes what the server has now, unless there is something to lose. */
  refresh(stored: Versioned) {
    if (this.isUnsaved || stored.version === this.version) return;
    this.version = stored.version;
    this.state.set({ value: stored.value, status: IDLE });
  }

  change(change: Partial<Typed>) {
    const value = { ...this.value, ...change };
    this.isUnsaved = this.server !== undefined || !isSame(value, BLANK);
    this.isEdited = true;
    this.keep(value);
    const isHeldUp = this.status.type === "conflict" || (this.status.type === "failed" && this.status.retries);
    if (isHeldUp) this.state.set({ value, status: this.status });
    else this.carryOn(value);
  }

  resolve(resolution: Resolution) {
    if (this.status.type !== "conflict") return;
    const { other } = this.status;
    if ("key" in other) {
      this.rivals = this.rivals.filter((rival) => rival !== other);
      this.inherited.push(other);
      if (resolution === "other") [this.version, this.sent] = [other.version, other.sent];
    } else this.version = other.version;
    const value = { mine: this.value, other: other.value, both: joined(this.value, other.value) }[resolution];
    // Only this text's own uploads will ever arrive.
    const files = value.files.filter((file) => file.attachment !== null || this.value.files.includes(file));
    this.state.set({ value: { ...value, files }, status: IDLE });
    this.change({});
  }

  /** A recovered file that was still being uploaded will never arrive. This removes those, and gives their names. */
  dropCutOffFiles(): string[] {
    const cutOff = this.isEdited ? [] : this.value.files.filter(({ attachment }) => !attachment);
    if (cutOff.length > 0) this.change({ files: this.value.files.filter((file) => !cutOff.includes(file)) });
    return cutOff.map(({ name }) => name);
  }

  /** A new chat's draft goes with the chat once that has an id. */
  rename(name: string) {
    this.name = name;
    this.keep();
  }

  /** For when its view or the page closes. Another tab may have carried on from its copy, so that is written again. */
  leave() {
    if (this.isEdited && this.isUnsaved) this.keep();
    void this.save();
  }

  /** Gives up the text and its copies, and saves nothing more. */
  discard() {
    this.isUnsaved = false;
    this.inherited.push(...this.rivals);
    this.keep();
    this.isClosed = true;
    this.state.set({ value: this.value, status: IDLE });
  }

  async save(): Promise<void> {
    const { server, status } = this;
    if (!server || !this.isUnsaved || this.isSaving || this.isClosed || status.type === "conflict") return;
    clearTimeout(this.timer);
    // A save whose reply was lost is sent again first, or it would pass for someone else's change.
    const sent = (this.sent ??= this.value);
    this.isSaving = true;
    const outcome = await this.send(server, sent);
    this.isSaving = false;
    if (this.isClosed) return;
    if (outcome.type !== "failed" || !outcome.retries) this.sent = null;
    if (outcome.type === "saved") this.isUnsaved = !isSame(this.value, sent);
    if (this.isEdited || outcome.type === "saved") this.keep();

    this.failures = outcome.type === "failed" ? this.failures + 1 : 0;
    if (outcome.type === "failed" && outcome.retries)
      this.saveIn(Math.min(RETRY_MS.first * 2 ** (this.failures - 1), RETRY_MS.longest));
    else if (outcome.type !== "conflict" && !isSame(this.value, sent)) return this.carryOn(this.value);
    this.state.set({ value: this.value, status: outcome });
  }

  private async send(server: TextServer, value: Typed): Promise<SaveStatus> {
    try {
      try {
        this.version = await server.save(value, this.version);
        return { type: "saved" };
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 409) throw error;
        return { type: "conflict", other: await server.load() };
      }
    } catch (error) {
      return { type: "failed", error, retries: !isFinal(error) };
    }
  }

  private carryOn(value: Typed) {
    const [other] = this.rivals;
    if (other) return this.state.set({ value, status: { type: "conflict", other } });
    if (this.server) this.saveIn(PAUSE_MS);
    this.state.set({ value, status: this.server ? { type: "saving" } : IDLE });
  }

  private saveIn(ms: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), ms);
  }

  private keep(value = this.value) {
    if (this.isClosed) return;
    this.key ??= newCopyKey();
    if (!this.isUnsaved) writeLocal(this.key, "");
    const unsaved = { value, version: this.version, sent: this.sent };
    this.isAtRisk = this.isUnsaved && !writeCopy(this.key, this.name, unsaved);
    if (!this.isAtRisk) for (const copy of this.inherited.splice(0)) removeCopy(copy);
  }
}
