const MB = 1024 * 1024;

/** Every size limit that a person can meet. It has no imports, so the browser can check before it sends. */
export const LIMITS = {
  messageChars: 100_000,
  answerChars: 1_000_000,
  messagesPerPage: 500,
  titleChars: 200,
  noteChars: 200_000,
  instructionChars: 10_000,
  factChars: 200,
  minPasswordChars: 8,
  invitationDays: 7,
  attachmentsPerMessage: 10,
  attachmentBytes: 20 * MB,
  /** How much of a file's text is kept. A long novel has about three million characters. */
  attachmentChars: 10_000_000,
  documentSeconds: 60,
  documentMemoryBytes: 1024 * MB,
  jsonBodyBytes: 4 * MB,
  /** The OpenAI-compatible endpoint takes whole transcripts, with images inline. */
  completionBodyBytes: 32 * MB,
  /** How long a reply of /v1/responses is kept after its last use. */
  responseDays: 30,
  jsonDepth: 64,
  importBytes: 1024 * MB,
  /** One conversation, note or attachment of an import, which is held in memory whole. */
  importItemChars: 64_000_000,
  importItemValues: 2_000_000,
  importItems: 1_000_000,
  /** How many of the model's turns in one request may call tools. */
  toolSteps: 10,
  toolCallsPerStep: 8,
  toolSeconds: 60,
  toolArgumentChars: 100_000,
  toolResultChars: 20_000,
  /** One reply of an MCP server, before it is cut to a result. */
  toolReplyBytes: 16 * MB,
  /** How many forms one call may ask a person to fill in. */
  toolQuestions: 10,
  /** How long a 2025 server's call is held open for one card. */
  toolCardMinutes: 30,
  /** How long a deleted conversation can be brought back. */
  undoSeconds: 60,
} as const;
