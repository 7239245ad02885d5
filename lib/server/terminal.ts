import type { WriteStream } from "node:tty";

const ERASE_LINE = "\r\u001B[2K";

export interface Terminal {
  /** Adds a line that stays, above any progress. */
  print(line: string): void;
  /** Rewrites the last line. An empty text removes it. */
  showProgress(text: string): void;
}

export function createTerminal(screen: Pick<WriteStream, "write" | "columns">): Terminal {
  let progress = "";
  // A line that wraps could not be erased whole. Some terminals report a width of 0.
  const draw = (above: string) => screen.write(ERASE_LINE + above + progress.slice(0, (screen.columns || 80) - 1));
  return {
    print: (line) => void draw(`${line}\n`),
    showProgress(text) {
      if (text === progress) return;
      progress = text;
      draw("");
    },
  };
}

/** Undefined when standard output goes to a file or a pipe, which gets JSON instead. */
export const terminal = process.stdout.isTTY ? createTerminal(process.stdout) : undefined;
