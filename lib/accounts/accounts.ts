import type { ApiKey } from "@/lib/protocol/accounts";
import type { Session, User } from "@/lib/protocol/session";

/** The server writes the socket's address here, over anything that the client sent. */
export const CLIENT_ADDRESS_HEADER = "x-askback-client";

export interface Identity {
  user: User;
  byApiKey: boolean;
}

/** All that exists only with AUTH=accounts. */
export interface AccountManager {
  /** One of better-auth's routes. `body` is the request's, already checked. */
  handle(request: Request, body?: Record<string, unknown>): Promise<Response>;
  createApiKey(user: User, name: string): Promise<ApiKey & { key: string }>;
  listUsers(): Promise<User[]>;
  setPassword(userId: string, password: string): Promise<void>;
  setSignUpOpen(open: boolean): Promise<void>;
  deleteAccount(user: User): Promise<void>;
}

export interface Accounts {
  identify(headers: Headers): Promise<Identity | null>;
  /** Throws `rate_limited` when the user has had their share. */
  admit(user: User, kind: "cheap" | "costly"): void;
  describe(headers: Headers): Promise<Omit<Session, "asking_enabled" | "version">>;
  /** Throws `not_found` when accounts are off. */
  manager(): AccountManager;
}
