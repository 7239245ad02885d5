import { AppError, type ErrorCode } from "@/lib/protocol/app-error";
import { isOverflow } from "./context-overflow";
import { whereToSet, type ServerAddress } from "./server-address";
import { wordsOf, type ServerFault } from "./server-fault";

const checkUrl = (address: ServerAddress) =>
  `Check its URL, which usually ends in /v1, in ${whereToSet("OPENAI_BASE_URL", address)}.`;

/** A caller that wrote the request itself needs to know that the fault is its own, or that it should slow down. */
const RELAYED = new Map<number | undefined, ErrorCode>([
  [400, "invalid_request"],
  [404, "not_found"],
  [413, "too_large"],
  [422, "invalid_request"],
  [429, "rate_limited"],
]);

/** The first line of what the server said, with no secret in it. */
export function quote({ detail }: ServerFault, { secrets }: ServerAddress): string {
  if (!detail.trim() || detail.trimStart().startsWith("<")) return "";
  const hidden = secrets.reduce((text, secret) => text.replaceAll(secret, "[hidden]"), detail);
  const [firstLine = ""] = hidden.trim().slice(0, 300).split("\n");
  return firstLine.replace(/\bsk-[\w*-]+/g, "[hidden]");
}

function refusalWords(fault: ServerFault, address: ServerAddress): string {
  const { status, retryAfterMs } = fault.reply;
  const quoted = quote(fault, address);
  const said = quoted && ` It said: "${quoted}"`;
  // Gemini answers a wrong key with 400.
  if (status === 401 || (status === 400 && /API key not valid|valid API key/i.test(wordsOf(fault)))) {
    if (address.authorization?.startsWith("Basic "))
      return `refused the password in its URL (${status}). Set it in ${whereToSet("OPENAI_BASE_URL", address)}.`;
    const problem = address.authorization ? "refused the API key" : "needs an API key";
    return `${problem} (${status}). Set it in ${whereToSet("OPENAI_API_KEY", address)}.`;
  }
  if (status === 403) return `refused access (403). Check that the API key may use this model.${said}`;
  if (isOverflow(fault)) {
    return `says that the conversation is too long for the model's context. Start a new chat, or send less.${said}`;
  }
  if (status === 404) return `has no such model or address (404). Check the model's name. ${checkUrl(address)}${said}`;
  if (status === 402 || wordsOf(fault).includes("insufficient_quota")) {
    return `says that the account is out of credit. Add some, or use another key.${said}`;
  }
  if (status === 429) {
    const when = retryAfterMs ? `in ${Math.ceil(retryAfterMs / 1000)} s` : "in a moment";
    return `is rate limiting requests (429). Try again ${when}.${said}`;
  }
  if (status === undefined) return `failed while answering. Try again.${said}`;
  if (status >= 500) return `failed (${status}). Try again in a moment.${said}`;
  return `refused the request (${status}). Change it, or try another model.${said}`;
}

function words(fault: ServerFault, address: ServerAddress): string {
  switch (fault.kind) {
    case "refused":
      return refusalWords(fault, address);
    case "unreachable":
      return `cannot be reached${fault.detail && ` (${fault.detail})`}. Check that it is running. ${checkUrl(address)}`;
    case "silent":
      return `timed out: it sent nothing for ${fault.detail} s. Try again, or choose a faster model.`;
    case "cut":
      return "cut the answer off before its end. Try again.";
    case "endless":
      return "went on without end, so its answer was cut off. Retry, or try another model.";
    case "empty":
      return "sent an empty answer. Try again, or choose another model.";
    case "filtered":
      return "stopped the answer with its content filter. Try other words.";
    case "not_openai":
      return `sent a web page, or something else that is not an OpenAI-style reply. ${checkUrl(address)}`;
  }
}

export function explainFault(fault: ServerFault, address: ServerAddress, relayed: boolean): AppError {
  const { status, retryAfterMs } = fault.reply;
  const code = (relayed && RELAYED.get(status)) || "model_failed";
  return new AppError(code, `The model server at ${address.host} ${words(fault, address)}`, {
    retryAfterSeconds: retryAfterMs === undefined ? undefined : Math.ceil(retryAfterMs / 1000),
  });
}
