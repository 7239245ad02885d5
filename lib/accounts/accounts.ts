import type { ApiKey, NewInvitation, Person } from "@/lib/protocol/accounts";
import type { Session, User } from "@/lib/protocol/session";
import type { invitationQueries } from "@/lib/store/queries/invitations";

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
  listUsers(): Promise<Person[]>;
  setDisabled(userId: string, disabled: boolean): Promise<Person>;
  setPassword(userId: string, password: string): Promise<void>;
  setSignUpOpen(open: boolean): Promise<void>;
  /** `headers` are the admin's, and give the link its address when PUBLIC_URL does not. */
  invite(name: string, headers: Headers): Promise<NewInvitation>;
  invitations: Pick<ReturnType<typeof invitationQueries>, "list" | "holds" | "revoke">;
  deleteAccount(userId: string): Promise<void>;
}

export interface Accounts {
  identify(headers: Headers): Promise<Identity | null>;
  /** Throws `rate_limited` when the user has had their share. */
  admit(user: User, kind: "cheap" | "costly"): void | Promise<void>;
  describe(headers: Headers): Promise<Omit<Session, "asking_enabled" | "version">>;
  /** Throws `not_found` when accounts are off. */
  manager(): AccountManager;
}
