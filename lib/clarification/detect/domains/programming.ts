import { anyOf, oneOf } from "../text/phrases";
import { PROGRAMMING_LANGUAGES } from "../words/names";
import type { Detail, DomainRule } from "./domain-rule";

export const LANGUAGE: Detail = {
  id: "language",
  missing: "which programming language",
  question: "Which programming language are you using?",
  why: "The code is different in each language.",
  plain: "What language should the code be written in?",
  options: [
    ["Python", "Scripts, data and back ends"],
    ["JavaScript", "Browsers and Node.js"],
    ["Java", "Back ends and Android"],
    ["C#", ".NET and Unity"],
    ["C++", "Systems and games"],
  ],
  guess: "Python",
  fact: "programming_language",
  givenBy: [
    ...PROGRAMMING_LANGUAGES.map(({ pattern }) => pattern),
    anyOf(
      "excel, sheets, word, html, css, git, linux, windows, mac, terminal, pseudo ?code, any language, regex, vba, lisp, clojure, julia, fortran, cobol, assembly, zig, ocaml, erlang",
    ),
  ],
};

const OPERATION =
  oneOf(`sort, reverse, parse, split, join, merge, concatenate, iterate (?:over|through), loop (?:over|through), flatten, filter, declare, define, initiali[sz]e, append, convert,
  read, write to, copy, clone, compare, format, trim, remove, check, create, make, catch, throw, handle, serialize, print, round, generate, get, find, add, call, send, import, replace, use, write, connect to`);
const STRUCTURE =
  oneOf(`arrays?, strings?, substring, dict, hash ?map, json, csv(?: file)?, integers?, int, floats?, variables?, exceptions?, (?:for|while) loop, enum, structs?, tuples?,
  linked list, (?:http|get|post) request, api call, random number, unit tests?, command line arguments, constructor, lambda, timestamp, datetime`);
const NOT_CODE = anyOf(
  "bracelet, guitar, violin, piano, ukulele, bass, racket, lights, solar, experiment, equation, algebra, research, study, fishing, root beer, cheese, what is",
);
const HOW = oneOf(
  "how (?:do|can|would|should) (?:i|you), how to, (?:best|fastest|easiest) way to, syntax (?:for|to), code (?:to|for)",
);

export const PROGRAMMING_RULES: DomainRule[] = [
  {
    when: [
      anyOf(`${HOW} ${OPERATION}(?: \\S+){0,4} ${STRUCTURE}, ${HOW} (?:sort|reverse|flatten|loop through|iterate over|remove duplicates from|append to) an? (?:list|dictionary),
        ${HOW} (?:read|write to) (?:from )?an? (?:text )?file, ${HOW} (?:define|declare|call) an? (?:function|class|method), ${HOW} connect to (?:an?|the) (?:database|db), ${HOW} print hello world, syntax (?:for|of) an? .*(?:loop|statement)`),
    ],
    unless: NOT_CODE,
    needs: [LANGUAGE],
    score: 0.5,
  },
  // Someone who wants a whole function written can read it in any language, so this is assumed and not asked.
  {
    when: [
      anyOf(
        "^(?:write|implement|create|give me|show me|code|develop)(?: me)? (?:an? |some |the )?(?:simple |short |recursive )?(?:function|program|code|script|method|algorithm) (?:to|that|which)",
      ),
    ],
    needs: [LANGUAGE],
    score: 0.36,
  },
];
