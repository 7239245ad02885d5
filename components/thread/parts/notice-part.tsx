import { Notice } from "../../ui/notice";

export function NoticePart({ text }: { text: string }) {
  return <Notice>{text}</Notice>;
}
