import { estimateTokens } from "../estimate-tokens";
import { promptBudget } from "../fit-messages";
import { buildBody, type RemoteRequest } from "./build-body";
import { isOverflow, statedContext } from "./context-overflow";
import { LESSON_MS, type Lessons } from "./lessons";
import { refusedFeature, type Feature } from "./refused-feature";
import { digestOf, imagesOf, leaveOutImages, suspectImages } from "./refused-images";
import { wordsOf, type ServerFault } from "./server-fault";

const ASSUMED_CONTEXT = 200_000;
const SMALL_CONTEXT = 32_768;
const MAX_SHRINKS = 8;
/** The limit to ask for when a balance is too small for the model's own, and the server does not say what it covers. */
const MODEST_TOKENS = 2048;
const FEWEST_TOKENS = 16;

const AGAIN = `Askback will try again in ${LESSON_MS / 60_000} minutes.`;
/** The other features are worked around with no loss that a person would notice. */
const LOSSES: Partial<Record<Feature, string>> = {
  tools: "The server refused tools, so this model could not use any, or ask a question of its own.",
  reasoning: "This model takes tools only with its thinking off, so it answered without thinking.",
};

export interface Knowledge {
  lessons: Lessons;
  /** The context that the server reports, if it does. */
  context: number | undefined;
  /** What the server said, fit to be shown. */
  quote: (fault: ServerFault) => string;
}

const withReason = (sentence: string, reason: string) => (reason ? `${sentence} It said: "${reason}"` : sentence);

/** What one request gives up, refusal by refusal, until the server takes it. */
export class Concessions {
  attempt: ReturnType<typeof buildBody>;
  private readonly refused: Set<Feature>;
  private readonly fresh = new Map<Feature, { reason: string; lasting: boolean }>();
  private readonly knownImages = new Map<string, string>();
  private images: { leftOut: string[]; untried: string[][]; reason: string } | undefined;
  private affordable: number | undefined;
  private mostTokens = Infinity;
  private shrinks = 0;

  constructor(
    private request: RemoteRequest,
    private readonly known: Knowledge,
  ) {
    this.refused = new Set(known.lessons.refused().map(({ feature }) => feature));
    for (const image of imagesOf(request.messages)) {
      const reason = known.lessons.imageRefusal(() => digestOf(image));
      if (reason !== undefined) this.knownImages.set(image, reason);
    }
    this.attempt = this.build();
  }

  /** Makes the next attempt. False if giving something up cannot help with this fault. */
  giveWayTo(fault: ServerFault): boolean {
    const { tokens, sent } = this.attempt;
    // A body that is too large, with images in it, is too large because of them.
    const isHeavy = fault.reply.status === 413 && sent.has("images") && !/token/i.test(wordsOf(fault));
    if (!isHeavy && isOverflow(fault)) {
      this.known.lessons.learnContext(statedContext(fault));
      this.mostTokens = Math.floor(tokens * 0.6);
      this.attempt = this.build();
      return this.attempt.tokens < tokens && ++this.shrinks <= MAX_SHRINKS;
    }
    const gaveWay = isHeavy ? this.dropImage(fault) : this.lowerCost(fault) || this.dropFeature(fault);
    if (gaveWay) this.attempt = this.build();
    return gaveWay;
  }

  /** The server has taken the attempt, so what was left out was the cause. Gives what the person should be told. */
  settle(): string[] {
    const { lessons } = this.known;
    const notices = [...this.attempt.notices];
    if (this.refused.has("tools")) this.fresh.delete("reasoning");
    for (const [feature, { reason, lasting }] of this.fresh) {
      if (lasting) lessons.refuse(feature, reason);
      const loss = LOSSES[feature];
      if (loss) notices.push(withReason(lasting ? `${loss} ${AGAIN}` : loss, reason));
    }
    // A group may hold a good image, so only one that was at fault alone is remembered.
    const [culprit, ...others] = this.images?.leftOut ?? [];
    if (culprit && others.length === 0) lessons.refuseImage(digestOf(culprit), this.images?.reason ?? "");
    if (this.affordable) {
      notices.push(`The account's balance is low, so this answer was limited to ${this.affordable} tokens.`);
    }
    return [...notices, ...this.imageNotices()];
  }

  private imageNotices(): string[] {
    const newest = this.request.messages.at(-1)?.images ?? [];
    const justNow = this.images?.leftOut ?? [];
    const image = newest.find((each) => this.isLeftOut(each)) ?? justNow[0];
    if (image === undefined) return [];
    const which = newest.includes(image) ? "an image" : "an earlier image";
    const reason = this.knownImages.get(image) ?? this.images?.reason ?? "";
    return [withReason(`The server refused ${which}, so it was left out.`, reason)];
  }

  private isLeftOut(image: string): boolean {
    return this.knownImages.has(image) || (this.images?.leftOut.includes(image) ?? false);
  }

  /** Lets the caller choose what fits in the room that is left. */
  async refit(): Promise<void> {
    if (!this.request.fit) return;
    this.request = { ...this.request, messages: await this.request.fit(this.budget()) };
    this.attempt = this.build();
  }

  private budget(): number {
    const { request, known } = this;
    const context = Math.min(known.context ?? Infinity, known.lessons.context ?? Infinity);
    const room = promptBudget(Number.isFinite(context) ? context : ASSUMED_CONTEXT, request.maxTokens);
    const toolTokens = request.tools && !this.refused.has("tools") ? estimateTokens(JSON.stringify(request.tools)) : 0;
    return Math.min(Math.max(room - toolTokens, Math.floor(room / 4)), this.mostTokens);
  }

  private build() {
    const { request, known } = this;
    const messages = leaveOutImages(request.messages, (image) => this.isLeftOut(image));
    const maxTokens = this.affordable ?? request.maxTokens;
    const isSmall = (known.context ?? Infinity) <= SMALL_CONTEXT;
    return buildBody({ ...request, messages, maxTokens, isSmall }, this.budget(), this.refused);
  }

  /** OpenRouter reserves the price of the longest possible answer, and refuses when the balance does not cover it. */
  private lowerCost(fault: ServerFault): boolean {
    const words = wordsOf(fault);
    if (fault.reply.status !== 402 || !/max_tokens|afford/i.test(words)) return false;
    const stated = /afford (\d[\d,]*)/.exec(words)?.[1]?.replaceAll(",", "");
    const tokens = stated ? Number(stated) : MODEST_TOKENS;
    if (tokens < FEWEST_TOKENS || tokens >= (this.affordable ?? this.request.maxTokens ?? Infinity)) return false;
    this.affordable = tokens;
    return true;
  }

  private dropFeature(fault: ServerFault): boolean {
    const refusal = refusedFeature(fault, this.attempt.sent);
    if (!refusal) return false;
    const { feature, lasting } = refusal;
    if (feature === "images" && !lasting) return this.dropImage(fault);
    this.refused.add(feature);
    this.fresh.set(feature, { reason: this.known.quote(fault), lasting });
    return true;
  }

  private dropImage(fault: ServerFault): boolean {
    const reason = this.images?.reason ?? this.known.quote(fault);
    const sendable = () => leaveOutImages(this.request.messages, (image) => this.knownImages.has(image));
    const [leftOut, ...untried] =
      this.images?.untried ?? suspectImages(sendable(), fault.reply.status === 413 ? "too large" : reason);
    if (leftOut) this.images = { leftOut, untried, reason };
    return leftOut !== undefined;
  }
}
