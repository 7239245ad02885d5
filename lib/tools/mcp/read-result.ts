import { z } from "zod";
import type { ToolResult } from "../tool";

const blockSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  data: z.string().optional(),
  mimeType: z.string().optional(),
  uri: z.string().optional(),
  name: z.string().optional(),
  resource: z.object({ uri: z.string(), text: z.string().optional() }).optional(),
});

const resultSchema = z.object({
  content: z.array(blockSchema).default([]),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().optional(),
});

function textOf({ type, text, uri, name, resource }: z.infer<typeof blockSchema>): string {
  if (resource) return `[${resource.uri}]\n${resource.text ?? "It is not text, so it was left out."}`;
  if (type === "image") return "[An image, which the person can see and you cannot.]";
  return text ?? (uri ? `[A link to ${name ?? "a resource"}: ${uri}]` : "[Something that is not text was left out.]");
}

/** A server's result as text for the model, and images for the person. */
export function readResult(result: unknown): ToolResult {
  const { data } = resultSchema.safeParse(result);
  if (!data) return { type: "result", isError: true, text: "The server sent something that is not a valid result." };
  const { content, structuredContent, isError } = data;
  const needsData = structuredContent !== undefined && !content.some(({ type }) => type === "text");
  const text = [...content.map(textOf), ...(needsData ? [JSON.stringify(structuredContent)] : [])].join("\n\n");
  const images = content.flatMap(({ type, data, mimeType = "" }) => {
    const extension = /^image\/(png|jpeg|gif|webp)$/.exec(mimeType)?.[1];
    return type === "image" && data && extension
      ? [{ name: `image.${extension}`, data: Buffer.from(data, "base64") }]
      : [];
  });
  return { type: "result", text, isError, images };
}
