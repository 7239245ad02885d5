/** The id of the connection that runs models on this computer. */
export const BUILT_IN = "built-in";
/** The id of the connection that `OPENAI_BASE_URL` or `PUT /api/settings/model` sets. */
export const MAIN_SERVER = "server";

/** `connection/model`. With no model it stands for the connection's own default. */
export const modelRef = (connection: string, model?: string | null) => `${connection}/${model ?? ""}`;

/** A model's name may hold slashes, and an id never does. Text with no slash names no connection. */
export function splitModelRef(ref: string): { connection: string | undefined; model: string | undefined } {
  const slash = ref.indexOf("/");
  return { connection: slash < 0 ? undefined : ref.slice(0, slash), model: ref.slice(slash + 1) || undefined };
}
