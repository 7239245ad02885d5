import type { ModelMessage, ModelRequest } from "@/lib/models/chat-model";
import type { Attachment } from "@/lib/protocol/attachment";
import type { Retriever } from "@/lib/retrieval/create-retriever";
import type { Store } from "@/lib/store/store";
import type { Profile } from "../profile";
import type { Exchange } from "./exchanges";
import { fitFiles, wholeFile, type ShowExcerpts, type TextFile } from "./fit-files";
import { relevantNotes, type CiteNote } from "./relevant-notes";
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
function systemPrompt({ preferences, facts }: Profile, notes: string[]): string {
  const section = (heading: string, lines: string[]) => (lines.length > 0 ? [[heading, ...lines].join("\n")] : []);
  return [
    PERSONA,
    ...section("The person's instructions:", preferences.instructions.trim() ? [preferences.instructions] : []),
    ...section(
      "About the person:",
      Object.entries(facts).map(([key, value]) => `${FACT_NAMES[key]}: ${value}`),
    ),
    ...section("From the person's notes:", notes),
  ].join("\n\n");
}

/** How a file appears in the message that it came with. */
interface Shown {
  text: string;
  image?: string;
  file?: TextFile;
}

async function readFile(store: Store, attachment: Attachment): Promise<Shown> {
  const { id, name, kind } = attachment;
  if (kind === "image") {
    const { media_type, data } = await store.attachments.withData(id);
    return { text: `[Image: ${name}]`, image: `data:${media_type};base64,${Buffer.from(data).toString("base64")}` };
  }
  const file = await store.attachments.withText(id);
  return { text: wholeFile(file), file };
}

function toMessages(system: string, exchanges: Exchange[], show: (file: Attachment) => Shown): ModelMessage[] {
  const messages: ModelMessage[] = [{ role: "system", content: system }];

  for (const { prompt, attachments, steps, answer } of exchanges) {
    const files = attachments.map(show);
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

interface Scene {
  store: Store;
  retriever: Retriever;
  profile: Profile;
  showExcerpts: ShowExcerpts;
  citeNote: CiteNote;
}

/** The whole conversation and, if it has files, a way to fit it to a model that cannot take them whole. */
export async function modelMessages(
  exchanges: Exchange[],
  { store, retriever, profile, showExcerpts, citeNote }: Scene,
): Promise<Pick<ModelRequest, "messages" | "fit">> {
  const request = { text: exchanges.at(-1)?.prompt ?? "", before: exchanges.at(-2)?.prompt };
  const system = systemPrompt(profile, await relevantNotes(profile.notes, request, retriever, citeNote));
  const inView = exchanges.flatMap(({ attachments }) => attachments).slice(-MAX_FILES);
  const read = new Map(await Promise.all(inView.map(async (file) => [file, await readFile(store, file)] as const)));
  const shown = (file: Attachment) =>
    read.get(file) ?? { text: `[${file.name} was attached here, and is no longer in view.]` };
  const whole = toMessages(system, exchanges, shown);
  const files = [...read.values()].flatMap(({ file }) => file ?? []);
  if (files.length === 0) return { messages: whole };

  const bare = toMessages(system, exchanges, (file) =>
    shown(file).file ? { text: `[Attached: ${file.name}]` } : shown(file),
  );
  return {
    messages: whole,
    fit: (tokens) => fitFiles({ whole, bare, files, request }, tokens, retriever, showExcerpts),
  };
}
