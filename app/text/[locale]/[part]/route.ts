import { PARTS } from "@/lib/client/text/screen-text";
import { LOCALES } from "@/lib/protocol/locale";
import { compileText } from "../../compile-text";

/** The messages of a screen that is loaded on demand. Like its script, they belong to the page and not to the API. */
export async function GET(_request: Request, { params }: { params: Promise<{ locale: string; part: string }> }) {
  const wanted = await params;
  const locale = LOCALES.find((each) => each === wanted.locale);
  const part = PARTS.find((each) => each === wanted.part);
  if (!locale || !part) return new Response("There is no such language, or part of the screen.", { status: 404 });
  return Response.json(await compileText(locale, part), { headers: { "Cache-Control": "no-cache" } });
}
