import { wordSet } from "../text/word-set";

/** Each state's first three-digit ZIP prefix. A run lasts until the next, and "-" marks one that is no state's. */
const ZIP_RUNS = `000:- 005:NY 006:PR 008:VI 009:PR 010:MA 028:RI 030:NH 039:ME 050:VT 055:MA 056:VT 060:CT 070:NJ 090:-
  100:NY 150:PA 197:DE 200:DC 201:VA 202:DC 206:MD 220:VA 247:WV 270:NC 290:SC 300:GA 320:FL 340:- 341:FL 350:AL 370:TN
  386:MS 398:GA 400:KY 430:OH 460:IN 480:MI 500:IA 530:WI 550:MN 569:DC 570:SD 580:ND 590:MT 600:IL 630:MO 660:KS 680:NE
  700:LA 716:AR 730:OK 733:TX 734:OK 750:TX 800:CO 820:WY 832:ID 840:UT 850:AZ 870:NM 885:TX 889:NV 900:CA 962:- 967:HI
  969:GU 970:OR 980:WA 995:AK`;

export const ZIP_STATES = [...wordSet(ZIP_RUNS)].map((run) => ({ from: run.slice(0, 3), state: run.slice(4) }));

/** The letters that a British postcode can start with. */
export const POSTCODE_AREAS = wordSet(`
  ab al b ba bb bd bh bl bn br bs bt ca cb cf ch cm co cr ct cv cw da dd de dg dh dl dn dt dy e ec eh en ex fk fy g gl gu
  ha hd hg hp hr hs hu hx ig ip iv ka kt kw ky l la ld le ll ln ls lu m me mk ml n ne ng nn np nr nw ol ox pa pe ph pl po
  pr rg rh rm s sa se sg sk sl sm sn so sp sr ss st sw sy ta td tf tn tq tr ts tw ub w wa wc wd wf wn wr ws wv yo ze
`);

/** After one of these, five digits can be where someone lives. */
export const BEFORE_A_ZIP = wordSet("in near");

/** Codes that are oftener something else. */
export const NOT_POSTCODES = wordSet("co2 so2 g7 g8 g20 b12 hd1 hr1 w2 l1 l2 s1 s2 s3 s4 s5 s6 e10 n95");
