import type { ImportResult, LeftOut } from "@/lib/protocol/transfer";

const NAMES: Record<keyof LeftOut, [one: string, many: string]> = {
  images: ["image", "images"],
  files: ["attached file", "attached files"],
  tool_calls: ["tool call", "tool calls"],
  instructions: ["set of instructions", "sets of instructions"],
  projects: ["file of projects or memories", "files of projects or memories"],
  other: ["part of another kind", "parts of other kinds"],
};

const counted = (count: number, [one, many]: [string, string]) =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;
const chats = (count: number) => counted(count, ["chat", "chats"]);

export function importSummary({ imported, skipped, left_out = {} }: ImportResult): string {
  const lost = (Object.keys(NAMES) as (keyof LeftOut)[]).flatMap((kind) =>
    left_out[kind] ? [counted(left_out[kind], NAMES[kind])] : [],
  );
  return [
    `Imported ${chats(imported)}.`,
    skipped > 0 && `Skipped ${chats(skipped)} that you already had.`,
    lost.length > 0 && `Left out ${new Intl.ListFormat("en-GB").format(lost)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
