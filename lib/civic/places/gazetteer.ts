import { fold } from "../text/fold";
import type { Area } from "./area";

const SHORT_FORMS: [string, string][] = [
  ["saint ", "st "],
  ["fort ", "ft "],
  ["mount ", "mt "],
];

/** "Saint Paul" is also "St Paul", "St. Louis" is "Saint Louis", and few say the "Royal" of a town. */
function spellings(key: string): string[] {
  for (const [long, short] of SHORT_FORMS) {
    if (key.startsWith(long)) return [key, short + key.slice(long.length)];
    if (key.startsWith(short)) return [key, long + key.slice(short.length)];
  }
  return [key, key.replace(/^royal /, "")];
}

/** Folded names and their places. Most names have one place, which is kept without a list to save memory. */
class NameIndex {
  private readonly areas = new Map<string, Area | Area[]>();
  private readonly keysByInitial = new Map<string, string[]>();

  add(key: string, area: Area): void {
    const known = this.get(key);
    if (!key || known.includes(area)) return;
    this.areas.set(key, known.length > 0 ? [...known, area] : area);
    if (known.length > 0) return;
    const keys = this.keysByInitial.get(key.charAt(0));
    if (keys) keys.push(key);
    else this.keysByInitial.set(key.charAt(0), [key]);
  }

  get(key: string): Area[] {
    const found = this.areas.get(key) ?? [];
    return Array.isArray(found) ? found : [found];
  }

  keysLike(key: string): string[] {
    return this.keysByInitial.get(key.charAt(0)) ?? [];
  }

  keys(): Iterable<string> {
    return this.areas.keys();
  }
}

export class Gazetteer {
  /** Proper names and well-known nicknames. */
  readonly names = new NameIndex();
  /** Names in other languages, former names and the like, which are trusted less. */
  readonly aliases = new NameIndex();
  /** Nicknames that are also words, and so in a sentence are places only in capitals. */
  readonly initialisms = new Set<string>();
  /** The states that a code alone can stand for, by the code in lower case. */
  readonly statesByCode = new Map<string, Area>();
  /** The codes that are words or common abbreviations too, so that they count only beside their town. */
  readonly codesThatAreWords = new Set<string>();
  private readonly areas = new Map<string, Area>();

  add(area: Area): Area {
    this.areas.set(area.id, area);
    for (const key of spellings(fold(area.name))) this.names.add(key, area);
    if (area.goesByCode && area.code) this.statesByCode.set(area.code.toLowerCase(), area);
    return area;
  }

  byId(id: string): Area | undefined {
    return this.areas.get(id);
  }
}
