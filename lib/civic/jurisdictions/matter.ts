import type { Office, Scope } from "@/lib/protocol/civic";
import type { Reading } from "../inference/reading";
import type { Area } from "../places/area";

/** The part of a reading that decides who can act. */
export type Matter = Pick<
  Reading,
  "country" | "location" | "rivals" | "scope" | "target" | "home" | "postalCode" | "topic" | "party" | "politician"
>;

/** A way to speak of an elected office. */
export interface Title {
  /** Comma-separated. */
  words: string;
  /** The word that the office's title has in a list of offices. */
  titleWord: string;
  /** Absent for one, such as an MP, who takes up cases at every level. */
  scope?: Scope;
  /** Companies and clubs use the words too, so they count only before a known name or when the target is a government. */
  isShared?: boolean;
}

/** Someone who holds an office, or lately did. */
export interface Officeholder {
  name: string;
  office: Office;
  titleWord: string;
  scope: Scope;
  /** The town or state that they govern or sit for. A national leader has none. */
  place?: Area;
  /** For a region whose towns the gazetteer does not link to it. */
  takesIn?: (area: Area) => boolean;
  /** The surname alone is too common, or too little known, to stand for them outside their own place. */
  needsContext?: boolean;
  /** A well-known company has the same name. */
  isAlsoCompany?: boolean;
}

/** The elected office that a complaint blames, and its holder if they are named. */
export interface Politician {
  titleWord: string;
  holder?: Officeholder;
}
