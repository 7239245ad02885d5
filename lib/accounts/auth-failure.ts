import { z } from "zod";
import { AppError, type ErrorCode } from "@/lib/protocol/app-error";

const failureSchema = z.object({ code: z.string(), message: z.string() }).partial().catch({});

const KNOWN: [RegExp, ErrorCode, string][] = [
  [
    /^INVALID_EMAIL_OR_PASSWORD/,
    "unauthorized",
    "That email and password do not match an account. Check them, or ask the admin for a new password.",
  ],
  [/^INVALID_PASSWORD/, "invalid_request", "Your current password is not right. Type it again."],
  [/^USER_ALREADY_EXISTS/, "conflict", "There is already an account with that email. Sign in instead."],
  [
    /^CREDENTIAL_ACCOUNT_NOT_FOUND/,
    "invalid_request",
    "This account signs in through single sign-on, and has no password.",
  ],
  [
    /^PROVIDER_NOT_FOUND/,
    "unavailable",
    "Single sign-on is not set up, or its provider cannot be reached. Check OIDC_ISSUER.",
  ],
];

/** better-auth's refusal, in this API's own shape and words. */
export async function authFailure(response: Response): Promise<AppError> {
  const { code = "", message = "Signing in failed. Try again." } = failureSchema.parse(
    await response.json().catch(() => null),
  );
  const known = KNOWN.find(([pattern]) => pattern.test(code));
  if (known) return new AppError(known[1], known[2]);
  const byStatus: Record<number, ErrorCode> = { 401: "unauthorized", 403: "forbidden" };
  return new AppError(byStatus[response.status] ?? (response.status < 500 ? "invalid_request" : "internal"), message);
}
