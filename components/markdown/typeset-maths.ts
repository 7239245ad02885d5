import "katex/dist/katex.min.css";
// Adds \ce and \pu, for chemistry.
import "katex/contrib/mhchem";
import rehypeKatex, { type Options } from "rehype-katex";

/** `maxSize` keeps a formula from drawing over the page. */
export const typesetMaths: [typeof rehypeKatex, Options] = [
  rehypeKatex,
  { strict: "ignore", maxSize: 20, errorColor: "var(--color-danger)" },
];
