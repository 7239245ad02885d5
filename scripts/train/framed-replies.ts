// Replies made from the frames in training/templates/replies. People often name a label or a position outright, change
// their mind, or rule options out. Written replies seldom do, and the encoder needs thousands of each to learn them.
//
// In a frame, {a}, {b} and {c} are options, and {m} is a message on another subject. Its first word says what it does:
// `a` and `ab` pick those options, `rest` picks all that it does not name, `meta` and `new` are intents, and
// `1,-1`, `middle` or `all` picks by position. `!1` picks all but that position.
import type { Asked } from "@/lib/clarification/replies/reply-passages";
import { wordsIn } from "@/lib/clarification/replies/stages/exact-label";
import type { MessageRow } from "../corpus/messages";
import { readFolder, takeWord, type Source } from "../corpus/read-lines";
import type { ReplyRow } from "../corpus/replies";
import { expandLine } from "./expand-line";
import type { Random } from "./random";

type Row = ReplyRow & Source;
type Options = Asked["question"]["options"];

const ENGLISH_SHARE = 0.55;
/** How often each kind of frame is drawn. */
const KINDS = Object.entries({ a: 9, ab: 3, rest: 2, meta: 3, new: 3, position: 5 }).flatMap(([kind, times]) =>
  Array<string>(times).fill(kind),
);

/** An emergency has an intent of its own, and brackets would be read as part of the frame. */
const isShortOpening = ({ label, message, history }: MessageRow) =>
  label !== "danger" && history.length === 0 && /^[^{}[\]]{12,90}$/.test(message);

/** An option as a person would name it: by its label, or by a word that no other label has. */
function nameOf(options: Options, index: number, random: Random): string {
  const label = (options[index]?.label ?? "").replace(/[(){}[\]|]/g, "");
  const others = options.flatMap((option, at) => (at === index ? [] : wordsIn(option.label)));
  const [longest = ""] = wordsIn(label)
    .filter((word) => !others.includes(word))
    .sort((a, b) => b.length - a.length);
  if (longest.length > 4 && /^[a-z]+$/.test(longest) && random.next() < 0.3) return longest;
  if (random.next() < 0.08) return label.toLowerCase().replace(/(?<=[a-z]{3})([a-z])([a-z])(?=[a-z])/, "$2$1");
  return random.next() < 0.8 ? label.toLowerCase() : label;
}

/** The options that a position names on a card of `count`, or none if the card has no such place. */
function atPositions(does: string, count: number): number[] {
  if (does === "all") return [...Array(count).keys()];
  if (does.startsWith("!")) {
    const ruledOut = atPositions(does.slice(1), count);
    return ruledOut.length > 0 ? atPositions("all", count).filter((at) => !ruledOut.includes(at)) : [];
  }
  if (does === "middle") return count === 3 ? [1] : [];
  const places = does.split(",").map((place) => (Number(place) < 0 ? count + Number(place) : Number(place) - 1));
  return places.every((place) => place < count) ? places : [];
}

function fill(frame: string, asked: Asked, message: string, random: Random): ReplyRow[] {
  const [does, line] = takeWord(frame);
  const { options } = asked.question;
  const [a = 0, b = 0, c = 0] = random.shuffle([...options.keys()]);
  const ruledOut = line.includes("{c}") ? [b, c] : [b];
  if (line.includes("{c}") && options.length < 3) return [];

  const names = Object.entries({ a, b, c }).map(([name, at]): [string, string[]] => [
    name,
    [nameOf(options, at, random)],
  ]);
  const { whole: text } = expandLine(line, new Map([...names, ["m", [message]]]), random);
  if (does === "meta" || does === "new") return [{ asked, text, marks: [], intent: does, selected: [] }];

  const byName: Record<string, number[]> = {
    a: [a],
    ab: [a, b],
    rest: [...options.keys()].filter((at) => !ruledOut.includes(at)),
  };
  const selected = byName[does] ?? atPositions(does, options.length);
  return selected.length > 0 ? [{ asked, text, marks: [], intent: "option", selected }] : [];
}

/** About `count` replies, on the cards of `written`. A change of subject borrows one of `messages`. */
export function drawFramedReplies(
  count: number,
  written: Row[],
  messages: (MessageRow & Source)[],
  random: Random,
): Row[] {
  const frames = readFolder("templates/replies", (lines) => lines.map((frame) => ({ frame })));
  const languages = [...new Set(frames.map(({ language }) => language))];
  const kindOf = (frame: string) => KINDS.find((kind) => frame.startsWith(`${kind} `)) ?? "position";

  return languages.flatMap((language) => {
    const inLanguage = <Each extends Source>(rows: Each[]) => rows.filter((row) => row.language === language);
    const cards = [...new Set(inLanguage(written).flatMap(({ asked }) => asked ?? []))];
    const choices = cards.filter(({ question }) => question.options.length > 1);
    const openings = inLanguage(messages).filter(isShortOpening);
    const share = language === "en" ? ENGLISH_SHARE : (1 - ENGLISH_SHARE) / (languages.length - 1);

    return Array.from({ length: Math.round(count * share) }, () => random.pick(KINDS)).flatMap((kind) => {
      const { frame } = random.pick(inLanguage(frames).filter((each) => kindOf(each.frame) === kind));
      const rows = fill(frame, random.pick(kind === "new" ? cards : choices), random.pick(openings).message, random);
      return rows.map((row) => ({ ...row, file: `templates-${kind}`, language }));
    });
  });
}
