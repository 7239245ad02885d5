import { fromServer } from "@/lib/client/text/from-server";
import { Notice } from "../../ui/notice";

export function NoticePart({ text }: { text: string }) {
  return <Notice>{fromServer(text)}</Notice>;
}
