const FENCE = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}|~{3,})/;
const DISPLAY_OPEN = /^([ \t>]*)(\\\[|\$\$)/;

// Code and addresses come first, so that they are passed over. Each formula is bounded, which keeps the scan linear.
const INLINE = new RegExp(
  [
    /(`{1,3})[^`][^]{0,500}?\1/,
    /https?:\/\/[^\s)]*/,
    /\$\$[^$]{1,500}\$\$/,
    /\\\((.{1,500}?)\\\)/,
    /\\\[(.{1,500}?)\\\]/,
    /\\./,
    // Pandoc's rule: no space just inside the dollars, and no digit after them. So "$5 and $10" is two prices.
    /(?<![A-Za-z0-9])\$(?![\s$])([^$`]{1,500})(?<![\s\\])\$(?![A-Za-z0-9{(])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** Rewrites the ways that models write maths as `$$…$$`, the one form that the renderer takes for it. */
export function markMaths(markdown: string): string {
  if (!/\$|\\[([]/.test(markdown)) return markdown;
  const lines: string[] = [];
  let fence: string | undefined;
  let closer: string | undefined;

  for (const line of markdown.split("\n")) {
    const marker = FENCE.exec(line)?.[1];
    if (fence) {
      if (marker?.startsWith(fence) && line.trimEnd().endsWith(marker)) fence = undefined;
      lines.push(line);
    } else if (closer) {
      const ends = line.trimEnd().endsWith(closer);
      lines.push(...(ends ? closeDisplay(line.trimEnd().slice(0, -2)) : [line]));
      if (ends) closer = undefined;
    } else if (marker && !line.slice(line.indexOf(marker) + marker.length).includes("`")) {
      fence = marker;
      lines.push(line);
    } else {
      const display = openDisplay(line);
      lines.push(...(display?.lines ?? [markInline(line)]));
      closer = display?.closer;
    }
  }
  return lines.join("\n");
}

/** A formula that has its line to itself, or that goes on below, becomes a block. */
function openDisplay(line: string): { lines: string[]; closer?: string } | null {
  const [opening, indent = "", opener] = DISPLAY_OPEN.exec(line) ?? [];
  if (!opening) return null;
  const closer = opener === "$$" ? "$$" : "\\]";
  const rest = line.slice(opening.length).trim();
  const end = rest.indexOf(closer);
  // Dollars that begin a line of prose, such as a restaurant's price range, would swallow all that follows.
  if (end < 0 && rest && !/[\\^_=]/.test(rest)) return null;
  if (end < 0) return { lines: rest ? [`${indent}$$`, indent + rest] : [`${indent}$$`], closer };
  return end === rest.length - 2 ? { lines: [`${indent}$$`, ...closeDisplay(indent + rest.slice(0, end))] } : null;
}

function closeDisplay(lastLine: string): string[] {
  const indent = /^[ \t>]*/.exec(lastLine)?.[0] ?? "";
  return indent === lastLine ? [`${indent}$$`] : [lastLine, `${indent}$$`];
}

function markInline(line: string): string {
  return line.replace(INLINE, (whole, _ticks, round?: string, square?: string, dollars?: string) => {
    // "\[1\]" is an escaped citation, and "$5/$" is cut out of a list of prices.
    if (square && !/[\\^_=+<>]/.test(square)) return whole;
    if (dollars && /^\d.*[-–/(*~]$/.test(dollars)) return whole;
    const formula = round ?? square ?? dollars;
    return formula ? `$$${formula}$$` : whole;
  });
}
