import type { ChatResponse, TurnEvent } from "@/lib/protocol/chat";
import type { UserLocation } from "@/lib/protocol/civic";
import type { Conversation } from "@/lib/protocol/conversation";
import { LIMITS } from "@/lib/protocol/limits";
import type { Message, SentMessage } from "@/lib/protocol/message";
import { cardOf } from "@/lib/protocol/read-parts";
import { ApiError, unreachable } from "../api-error";
import { conversationUrl } from "../conversation-actions";
import { onConversationChange, publishChange } from "../conversation-changes";
import { randomId } from "../random-id";
import { ACCEPT_EVENTS, readEvents } from "../read-events";
import { request, requestJson } from "../request";
import { createStore, type Store } from "../store";
import { t } from "../text/t";
import { fromSent } from "./from-sent";
import { isUnbroken } from "./place-message";
import { emptyThread, threadReducer, type ThreadEvent, type ThreadState } from "./thread-reducer";

export interface ThreadHost {
  /** A promise only if it is not known yet, so that a request can leave before the page is drawn again. */
  home: () => UserLocation | null | Promise<UserLocation | null>;
  /** A new chat got its id. */
  onCreated: (conversationId: string) => void;
  /** An answer ended while it was on screen. `response` is given only if it was asked for from here. */
  onFinished: (message: Message, response?: ChatResponse, chatTitle?: string) => void;
}

const ONE_PAGE = "limit=100";
const LARGEST_PAGE = `limit=${LIMITS.messagesPerPage}`;
const RETRY_MS = { first: 300, longest: 5000 };
/** Telling the sidebar and other tabs can wait until the first tokens are on screen. */
const PUBLISH_DELAY_MS = 250;
/** So can a new chat's address, since changing it takes the browser about a frame. */
const ADDRESS_DELAY_MS = 80;

export const messageUrl = (id: string) => `/api/messages/${encodeURIComponent(id)}`;

/** Keeps one conversation on screen in step with the server: loads it, runs its turns and rejoins its answers. */
export class ThreadSession {
  readonly state: Store<ThreadState>;
  private isOpen = false;
  /** The one load or stream that may change the state. Starting another aborts it. */
  private work = new AbortController();
  private unconfirmed: { request: string; id: string } | null = null;
  private stopWhenStarted = false;
  private isUnannounced = false;
  private isPublishDue = false;

  constructor(
    private id: string | null,
    private readonly host: ThreadHost,
  ) {
    this.state = createStore(emptyThread(id ? "loading" : "ready"));
  }

  /** Returns the function that closes it. A running answer goes on without the page. */
  open(): () => void {
    this.isOpen = true;
    this.refresh();
    const onVisible = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", onVisible);
    const unsubscribe = onConversationChange((id, source) => id === this.id && source !== this && this.refresh());
    return () => {
      this.isOpen = false;
      unsubscribe();
      document.removeEventListener("visibilitychange", onVisible);
      if (this.state.get().turn.status !== "sending") this.work.abort();
    };
  }

  refresh() {
    if (this.state.get().turn.status === "idle") void this.sync();
  }

  /** Resolves once the server has stored the request, and rejects if it has not. The answer follows in the state. */
  async startTurn(path: string, body: object, preview: Message | null = null): Promise<void> {
    if (this.state.get().turn.status !== "idle") {
      throw new ApiError(409, "conflict", t("error.still_answering"));
    }
    const signal = this.beginWork();
    this.stopWhenStarted = false;
    this.dispatch({ event: "sending", data: preview });
    try {
      const home = this.host.home();
      const user_location = (home instanceof Promise ? await home : home) ?? undefined;
      const response = await request(path, {
        method: "POST",
        body: {
          ...body,
          user_location,
          interactive_mode: true,
          defer_wording: true,
          client_message_id: this.idFor(path, body),
        },
        headers: ACCEPT_EVENTS,
        signal,
      });
      await new Promise<void>((resolve, reject) => {
        void this.readOwnTurn(response, signal, resolve).then(() => reject(unreachable()));
      });
    } catch (error) {
      this.dispatch({ event: "refused" });
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      this.refresh();
      throw error.code === "question_closed" ? new ApiError(409, error.code, t("error.answered_elsewhere")) : error;
    }
  }

  async stop() {
    if (this.state.get().turn.status === "sending") this.stopWhenStarted = true;
    else if (this.id) await request(`${conversationUrl(this.id)}/stop`, { method: "POST" });
  }

  /** Stops the answer that is being written, if there is one, and resolves once another turn can start. */
  async cutShort() {
    const isIdle = () => this.state.get().turn.status === "idle";
    if (!isIdle()) await this.stop();
    if (isIdle()) return;
    await new Promise<void>((resolve) => {
      const unsubscribe = this.state.subscribe(() => {
        if (!isIdle()) return;
        unsubscribe();
        resolve();
      });
    });
  }

  async selectBranch(messageId: string, query = ONE_PAGE) {
    const signal = this.beginWork();
    const data = await requestJson<Conversation>(`${messageUrl(messageId)}/select?${query}`, { method: "POST" });
    if (signal.aborted) return;
    this.dispatch({ event: "loaded", data });
    publishChange(data.id, this);
    if (this.state.get().turn.status !== "idle") void this.sync();
  }

  /** Reads the page above the first message, if there is one. */
  async loadEarlier(page = ONE_PAGE) {
    const [first] = this.state.get().messages;
    if (!this.id || !first?.parent_id) return;
    const url = `${conversationUrl(this.id)}?${page}&before=${encodeURIComponent(first.id)}`;
    this.dispatch({ event: "loaded_earlier", data: (await requestJson<Conversation>(url)).messages });
  }

  /** Moves to a branch that holds the message, and reads the pages down from it. */
  async reach(messageId: string) {
    const isHere = () => this.state.get().messages.some(({ id }) => id === messageId);
    if (!isHere())
      await this.selectBranch(messageId, `${ONE_PAGE}&stay=true`).catch((error: unknown) => {
        // Asking has ended the reading of a running answer.
        void this.sync();
        throw error;
      });
    for (let top; this.isOpen && !isHere() && top !== this.state.get().messages[0];) {
      top = this.state.get().messages[0];
      await this.loadEarlier(LARGEST_PAGE);
    }
  }

  async changeMessage(path: string, method: "POST" | "PATCH", body: object) {
    this.dispatch({ event: "message_changed", data: await requestJson<SentMessage>(path, { method, body }) });
    if (this.id) publishChange(this.id, this);
  }

  /** A request that may have arrived keeps its id when it is sent again, so that it is stored once. */
  private idFor(path: string, body: object): string {
    const request = JSON.stringify([path, body]);
    if (this.unconfirmed?.request !== request) this.unconfirmed = { request, id: randomId() };
    return this.unconfirmed.id;
  }

  private async readOwnTurn(response: Response, signal: AbortSignal, onStored: () => void) {
    let progress = "sent" as "sent" | "started" | "ended";
    await readEvents<TurnEvent>(response, (event) => {
      if (signal.aborted) return;
      this.dispatch(event);
      if (event.event === "start") {
        progress = "started";
        this.onStarted(event.data.conversation_id);
        onStored();
      } else if (event.event === "done" || event.event === "error") {
        progress = "ended";
        const message = fromSent(event.data.message);
        // A card ends its turn at once. It is drawn first, and the timers from the turn's start see to the rest.
        if (!this.isPublishDue || !cardOf(message)) {
          this.announceCreation();
          publishChange(event.data.conversation_id, this);
        }
        if (!isUnbroken(this.state.get().messages)) this.refresh();
        const title = this.state.get().conversation?.title;
        this.host.onFinished(message, event.event === "done" ? event.data : undefined, title);
      }
    }).catch(() => {});
    if (progress === "started" && !signal.aborted) void this.sync();
  }

  private announceCreation() {
    if (this.isUnannounced && this.id && this.isOpen) this.host.onCreated(this.id);
    this.isUnannounced = false;
  }

  private onStarted(id: string) {
    this.isUnannounced ||= this.id === null;
    this.id = id;
    this.unconfirmed = null;
    setTimeout(() => this.announceCreation(), ADDRESS_DELAY_MS);
    this.isPublishDue = true;
    setTimeout(() => {
      this.isPublishDue = false;
      publishChange(id, this);
    }, PUBLISH_DELAY_MS);
    // If this fails, the answer goes on, and so Stop is still there to press.
    if (this.stopWhenStarted) this.stop().catch(() => {});
    if (!this.isOpen) this.work.abort();
  }

  /** Reads the conversation and follows its running answer to the end, through any number of lost connections. */
  private async sync() {
    if (!this.id || !this.isOpen) return;
    const url = conversationUrl(this.id);
    const signal = this.beginWork();
    for (let wait = RETRY_MS.first; !signal.aborted; wait = Math.min(wait * 2, RETRY_MS.longest)) {
      try {
        await this.load(url, signal);
        if (this.state.get().turn.status !== "idle") await this.join(url, signal);
      } catch (error) {
        if (signal.aborted) return;
        const isGone = error instanceof ApiError && error.status === 404;
        if (isGone || this.state.get().load.status !== "ready") this.dispatch({ event: "load_failed", data: error });
      }
      if (signal.aborted || this.state.get().turn.status === "idle") return;
      this.dispatch({ event: "disconnected" });
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  private async load(url: string, signal: AbortSignal) {
    const data = await requestJson<Conversation>(`${url}?${ONE_PAGE}`, { signal });
    signal.throwIfAborted();
    const wasRunning = this.state.get().turn.status !== "idle";
    this.dispatch({ event: "loaded", data });
    const last = data.messages.at(-1);
    if (wasRunning && last && last.status !== "streaming") this.host.onFinished(fromSent(last));
  }

  private async join(url: string, signal: AbortSignal) {
    await readEvents<TurnEvent>(await request(`${url}/stream`, { headers: ACCEPT_EVENTS, signal }), (event) => {
      if (signal.aborted) return;
      this.dispatch(event);
      if (event.event === "done" || event.event === "error") this.host.onFinished(fromSent(event.data.message));
    });
  }

  private beginWork(): AbortSignal {
    this.work.abort();
    this.work = new AbortController();
    return this.work.signal;
  }

  private dispatch(event: ThreadEvent) {
    this.state.set(threadReducer(this.state.get(), event));
  }
}
