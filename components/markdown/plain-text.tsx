export function PlainText({ text }: { text: string }) {
  return (
    <p dir="auto" className="leading-7 wrap-anywhere whitespace-pre-wrap">
      {text}
    </p>
  );
}
