import type { Choice } from "./chunk-schema";

/** Joins the pieces in which a server streams its tool calls. */
export class CallPieces {
  private readonly joined = new Map<number, { id?: string; name: string; arguments: string }>();

  add(pieces: NonNullable<Choice["delta"]>["tool_calls"]): void {
    for (const piece of pieces ?? []) {
      // Without indexes, a name starts a new call.
      const index = piece.index ?? (piece.function?.name ? this.joined.size : this.joined.size - 1);
      const call = this.joined.get(index) ?? { name: "", arguments: "" };
      const more = piece.function?.arguments ?? "";
      if (piece.id) call.id ??= piece.id;
      call.name ||= piece.function?.name ?? "";
      call.arguments += typeof more === "string" ? more : JSON.stringify(more);
      this.joined.set(index, call);
    }
  }

  calls() {
    return [...this.joined.values()];
  }
}
