import type { ModelMessage } from "@/lib/models/chat-model";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Store } from "@/lib/store/store";
import type { Profile } from "../profile";
import type { Exchange } from "./exchanges";
import { relevantNotes } from "./relevant-notes";
import { stepMessages } from "./tool-steps";

export const PERSONA = "You are Askback, a helpful assistant. Answer clearly and directly, in the person's language.";
const FACT_NAMES: Record<string, string> = {
  place: "Lives in",
  programming_language: "Programs in",
  currency: "Pays in",
};
/** Only the newest files are read again on each turn. Older ones are named. */
const MAX_FILES = 12;

/** What changes least comes first, since a model can reuse the start of its last prompt. */
function systemPrompt({ preferences, facts, notes }: Profile, request: string): string {
  const section = (heading: string, lines: string[]) => (lines.length > 0 ? [[heading, ...lines].join("\n")] : []);
  return [
    PERSONA,
    ...section("The person's instructions:", preferences.instructions.trim() ? [preferences.instructions] : []),
    ...section(
      "About the person:",
      Object.entries(facts).map(([key, value]) => `${FACT_NAMES[key]}: ${value}`),
    ),
    ...section("From the person's notes:", relevantNotes(notes, request)),
  ].join("\n\n");
}

async function readFile(
  store: Store,
  { id, name, kind, notice }: Attachment,
  inFull: boolean,
): Promise<{ text: string; image?: string }> {
  if (!inFull) return { text: `[${name} was attached here, and is no longer in view.]` };
  if (kind === "image") {
    const { media_type, data } = await store.attachments.withData(id);
    return { text: `[Image: ${name}]`, image: `data:${media_type};base64,${Buffer.from(data).toString("base64")}` };
  }
  const { text } = await store.attachments.withText(id);
  return { text: [`[File: ${name}]`, notice, text, `[End of ${name}]`].filter(Boolean).join("\n") };
}

export async function modelMessages(store: Store, profile: Profile, exchanges: Exchange[]): Promise<ModelMessage[]> {
  const inView = new Set(exchanges.flatMap(({ attachments }) => attachments).slice(-MAX_FILES));
  const messages: ModelMessage[] = [{ role: "system", content: systemPrompt(profile, exchanges.at(-1)?.prompt ?? "") }];

  for (const { prompt, attachments, steps, answer } of exchanges) {
    const files =
      attachments.length > 0
        ? await Promise.all(attachments.map((file) => readFile(store, file, inView.has(file))))
        : [];
    // Some servers refuse a person's message straight after a tool's.
    if (messages.at(-1)?.role === "tool") messages.push({ role: "assistant", content: "(No answer was given.)" });
    // Many chat templates insist that the roles alternate, so a request that got no answer joins the next.
    const unanswered = messages.at(-1)?.role === "user" ? messages.pop() : undefined;
    const content = [unanswered?.content, ...files.map(({ text }) => text), prompt].filter(Boolean).join("\n\n");
    const images = [...(unanswered?.images ?? []), ...files.flatMap(({ image }) => image ?? [])];
    messages.push({ role: "user", content, ...(images.length > 0 && { images }) });
    messages.push(...steps.flatMap(stepMessages));
    if (answer) messages.push({ role: "assistant", content: answer });
  }
  return messages;
}
