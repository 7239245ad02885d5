import { AFTER_A_SUBJECT, FUNCTION_WORDS } from "../../text/function-words";
import type { Token } from "../../text/tokenize";
import { wordSet } from "../../text/word-set";
import type { PostalCode } from "../pack";

/** Each state's first three-digit ZIP prefix. A run lasts until the next, and "-" marks one that is no state's. */
const ZIP_RUNS = `000:- 005:NY 006:PR 008:VI 009:PR 010:MA 028:RI 030:NH 039:ME 050:VT 055:MA 056:VT 060:CT 070:NJ 090:-
  100:NY 150:PA 197:DE 200:DC 201:VA 202:DC 206:MD 220:VA 247:WV 270:NC 290:SC 300:GA 320:FL 340:- 341:FL 350:AL 370:TN
  386:MS 398:GA 400:KY 430:OH 460:IN 480:MI 500:IA 530:WI 550:MN 569:DC 570:SD 580:ND 590:MT 600:IL 630:MO 660:KS 680:NE
  700:LA 716:AR 730:OK 733:TX 734:OK 750:TX 800:CO 820:WY 832:ID 840:UT 850:AZ 870:NM 885:TX 889:NV 900:CA 962:- 967:HI
  969:GU 970:OR 980:WA 995:AK`;

const ZIP_STATES = [...wordSet(ZIP_RUNS)].map((run) => ({ from: run.slice(0, 3), state: run.slice(4) }));

/** The prefixes that lie in one city, by its id. Most take in suburbs too. */
const CITY_PREFIXES: [string, RegExp][] = [
  ["city:5128581", /^(?:10[0-4]|11[1-46])/],
  ["city:4887398", /^606/],
  ["city:5391959", /^941/],
  ["city:4560349", /^191/],
  ["city:4140963", /^200/],
];

/** After one of these, five digits can be where someone lives. */
const BEFORE_A_ZIP = wordSet("in near");

export function zipCodeAt(tokens: Token[], at: number, afterPlace: boolean): PostalCode | undefined {
  const { key = "", gap = "" } = tokens[at] ?? {};
  if (!/^\d{5}$/.test(key) || /[$£€#.]$/.test(gap)) return undefined;
  const [before = "", verb = ""] = [tokens[at - 1]?.key, tokens[at - 2]?.key];
  const next = tokens[at + 1];
  const labelled = before.startsWith("zip") || verb === "zip" || Boolean(next?.key.startsWith("zip"));
  // "In 12500 homes" is a count, and "at 12500 Elm Street" is a house.
  const counts =
    next?.gap === " " && (next.key === "of" || !(FUNCTION_WORDS.has(next.key) || AFTER_A_SUBJECT.has(next.key)));
  const round = key.endsWith("000");
  const located = afterPlace || BEFORE_A_ZIP.has(before) || (before === "at" && /^(?:live|living)$/.test(verb));
  const livesIn = before === "in" && /^(?:live|living|here)$/.test(verb);
  if (!labelled && tokens.length > 1 && (!located || round || (counts && !livesIn))) return undefined;
  const state = ZIP_STATES.findLast(({ from }) => from <= key)?.state;
  const town = CITY_PREFIXES.find(([, prefixes]) => prefixes.test(key))?.[0];
  return state === "-" ? undefined : { country: "US", whole: key, state: `state:US.${state}`, town };
}
