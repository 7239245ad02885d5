/** Markdown with its commonest marks dropped, for a preview or to be read aloud. It needs no parser. */
export const withoutMarks = (markdown: string) => markdown.replace(/\*\*|`|\||^(?:#{1,6}|[>*-]) /gm, "");
