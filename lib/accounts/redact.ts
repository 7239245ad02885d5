const MOST_CHARS = 500;

/** Another program's account of a failed sign-in, as it may be logged: short, and with no email address or secret. */
export function redact(text: string, secrets: (string | undefined)[] = []): string {
  const withoutSecrets = secrets.reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, "…") : rest), text);
  return withoutSecrets.slice(0, MOST_CHARS).replace(/\S+@\S+/g, "…");
}
