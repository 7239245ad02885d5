import type { Token } from "../../text/tokenize";
import { wordSet } from "../../text/word-set";
import type { PostalCode } from "../pack";

/** The letters that a British postcode can start with. */
const POSTCODE_AREAS = wordSet(`
  ab al b ba bb bd bh bl bn br bs bt ca cb cf ch cm co cr ct cv cw da dd de dg dh dl dn dt dy e ec eh en ex fk fy g gl gu
  ha hd hg hp hr hs hu hx ig ip iv ka kt kw ky l la ld le ll ln ls lu m me mk ml n ne ng nn np nr nw ol ox pa pe ph pl po
  pr rg rh rm s sa se sg sk sl sm sn so sp sr ss st sw sy ta td tf tn tq tr ts tw ub w wa wc wd wf wn wr ws wv yo ze
`);

/** Codes that are oftener something else. */
const NOT_POSTCODES = wordSet("co2 so2 g7 g8 g20 b12 hd1 hr1 w2 l1 l2 s1 s2 s3 s4 s5 s6 e10 n95");

const NATIONS: [string, ReadonlySet<string>][] = [
  ["SCT", wordSet("ab dd dg eh fk g hs iv ka kw ky ml pa ph ze")],
  ["WLS", wordSet("cf ld ll np sa")],
  ["NIR", wordSet("bt")],
];
/** These have many addresses on both sides of a border. */
const BORDER_AREAS = wordSet("ch hr sy td");

export function postcodeAt(tokens: Token[], at: number): PostalCode | undefined {
  const key = tokens[at]?.key ?? "";
  const [, outward = "", area = "", joined] = /^(([a-z]{1,2})\d[a-z\d]?)(\d[a-z]{2})?$/.exec(key) ?? [];
  if (!POSTCODE_AREAS.has(area)) return undefined;
  const nation = NATIONS.find(([, areas]) => areas.has(area))?.[0] ?? (BORDER_AREAS.has(area) ? undefined : "ENG");
  const code = { country: "GB", state: nation && `state:GB.${nation}` };
  const next = tokens[at + 1];
  // "The M25 2nd exit" and "the M6 5pm queue" hold no postcode.
  const inward = joined ?? (next?.gap === " " && /^\d[abd-hjlnp-uw-z]{2}$/.test(next.key) ? next.key : undefined);
  if (inward && !/^(?:1st|2nd|3rd|\dth)$/.test(inward)) return { ...code, whole: `${outward} ${inward}`.toUpperCase() };
  // "Near M25" is by a motorway, and only central London has districts that end in a letter.
  const located = tokens.length === 1 || /^(?:in|postcode)$/.test(tokens[at - 1]?.key ?? "");
  const exists = /\d$|^(?:ec|wc|sw|w)\d/.test(outward) && !NOT_POSTCODES.has(outward);
  return located && exists ? code : undefined;
}
