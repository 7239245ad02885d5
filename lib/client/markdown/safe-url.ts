/** The address if it is absolute and harmless to follow, or else undefined. */
export function safeUrl(url: string | undefined, protocols = ["http:", "https:", "mailto:"]): string | undefined {
  try {
    const parsed = new URL(url ?? "");
    return protocols.includes(parsed.protocol) ? parsed.href : undefined;
  } catch {
    return undefined;
  }
}
