import type { Request } from "../read-request";
import { bringsMaterial } from "../text/holds-material";
import { ABOUT_A_WORD, REMARK } from "../words/references";

/** False where "it" or "this" needs no question, whatever it refers to. */
export function mayDangle(request: Request): boolean {
  const { text, typed, words } = request;
  const isRemark = words.length > 2 && REMARK.test(text) && !typed.includes("?");
  return !isRemark && !bringsMaterial(request) && !ABOUT_A_WORD.test(text);
}
