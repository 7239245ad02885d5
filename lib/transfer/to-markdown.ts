import type { Message } from "@/lib/protocol/message";
import { cardOf, filesOf, partOf, partsOf, takenOffer, textOf } from "@/lib/protocol/read-parts";
import { ASK_USER } from "@/lib/protocol/tool-names";

const SPEAKERS = { user: "You", assistant: "Askback" };
const UNFINISHED = {
  streaming: "This answer was still being written.",
  stopped: "This answer was stopped.",
  failed: "This answer failed.",
};

/** Text that stays one line of plain words. */
const literal = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>#]/g, "\\$&")
    .trim();
const aside = (text: string) => `_${literal(text)}_`;

/** An answer that was cut inside a block of code would swallow the rest of the file. */
function closeFence(text: string): string {
  let open = "";
  for (const [, fence = "", rest = ""] of text.matchAll(/^ {0,3}(`{3,}|~{3,})(.*)/gm)) {
    if (!open && !(fence.startsWith("`") && rest.includes("`"))) open = fence;
    else if (fence.startsWith(open) && !rest.trim()) open = "";
  }
  return open ? `${text}\n${open}` : text;
}

function blocksOf(message: Message): string[] {
  const { role, status } = message;
  const content = textOf(message);
  const options = (cardOf(message)?.questions ?? []).flatMap((question) => question.options);
  const detail = takenOffer(message);
  const ran = partsOf(message, "tool_call").filter(({ name, result }) => name !== ASK_USER && result !== undefined);
  const unlisted = options.every(({ label }) => content.includes(label)) ? [] : options;
  return [
    `## ${SPEAKERS[role]}`,
    ...filesOf(message).map(({ name }) => aside(`Attached: ${name}`)),
    ...(partOf(message, "assumed")?.assumptions ?? []).map(({ text }) => aside(text)),
    detail ? aside(`${detail.question.question} ${detail.text}`) : "",
    ...ran.map(({ title, server, status }) => aside(`Tool: ${[title, server, status].filter(Boolean).join(", ")}`)),
    closeFence(content.trimEnd()),
    unlisted.map(({ label }) => `- ${literal(label)}`).join("\n"),
    status === "complete" ? "" : aside(`${UNFINISHED[status]} ${partOf(message, "error")?.message ?? ""}`),
  ];
}

/** One branch of a conversation, for a person to read. */
export async function* toMarkdown(title: string, runs: AsyncIterable<Message[]> | Message[][]) {
  yield `# ${literal(title)}\n`;
  for await (const messages of runs) {
    for (const block of messages.flatMap(blocksOf)) if (block) yield `\n${block}\n`;
  }
}
