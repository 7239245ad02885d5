import type { Request } from "../read-request";

const SIGNS = [
  /:\s{0,9}\S/,
  /\n\s{0,9}\S/,
  /["“«`].{2}/,
  /(?:^|\s)['‘]\S.{0,300}\S['’](?:$|[\s.,?!])/,
  / [-–—] \S{1,30} \S{1,30} \S/,
  /\d, ?\d{1,9}, ?\d/,
];
const CODE = /[{}=<>[\]^`]|\w\(|\d ?[+*/] ?\w|\bselect .{1,80} from\b|\w(?:Error|Exception)\b|\w\.\w{1,30}\(/i;

export const holdsCode = (typed: string): boolean => CODE.test(typed);

/** Whether something was pasted or quoted. The caller bounds the length. */
export const holdsMaterial = (typed: string): boolean => holdsCode(typed) || SIGNS.some((sign) => sign.test(typed));

/** Whether something to work on came with the message. */
export const bringsMaterial = ({ isCut, hasAttachment, typed }: Request): boolean =>
  isCut || hasAttachment || holdsMaterial(typed);
