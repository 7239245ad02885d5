import { oneOf } from "../text/phrases";

const CODE_NOUNS = `code, function, script, program, query, snippet, class, method, regex, loop, component, formula, macro, config,
  sql, css, html, json, yaml, xml, dockerfile, algorithm, implementation, pull request, pr, diff, command, tests?, api call, schema, bug`;
const ERROR_NOUNS = "error(?: message)?, exception, stack ?trace, traceback, warning, logs?, output";
const TEXT_NOUNS = `text, essay, paragraphs?, sentences?, article, e ?mail, (?:cover )?letter, message, document, doc, paper, report, resume,
  résumé, cv, draft, poem, story, chapter, passage, speech, post, bio, abstract, thesis(?: statement)?, proposal, contract, lease, agreement,
  clause, transcript, notes, review, writing, grammar, spelling, lyrics, quote, phrase, expression, headline, caption, tweet, outline, summary,
  intro(?:duction)?, conclusion, (?:personal )?statement, (?:business )?plan, pitch, presentation, slides?, homework, assignment, manuscript, description,
  recipe, list, table, data(?: ?set)?, numbers, figures, results, equations?, (?:math )?problem, integral, proof, puzzle, riddle, question,
  answers?, solution, work, argument, reply, response, thread, page, section, memo, feedback, comments?, instructions, translation, calculations?, names, items,
  wording, tone, maths?, video, menu, typos?, mistakes?`;
const FILE_NOUNS =
  "file, pdf, spreadsheet, csv, attachment, image, picture, photo, screenshot, chart, graph, diagram, invoice, receipt";

export const MATERIAL_KINDS = {
  code: new RegExp(`^${oneOf(CODE_NOUNS)}$`),
  error: new RegExp(`^${oneOf(ERROR_NOUNS)}$`),
  file: new RegExp(`^${oneOf(FILE_NOUNS)}$`),
};

export const MATERIAL_NOUN = new RegExp(`^${oneOf(`${CODE_NOUNS}, ${ERROR_NOUNS}, ${FILE_NOUNS}, ${TEXT_NOUNS}`)}$`);

const NOUN = `(?<noun>${oneOf(`${CODE_NOUNS}, ${ERROR_NOUNS}, ${FILE_NOUNS}, ${TEXT_NOUNS}`)})`;
const MODIFIERS = "(?: (?!(?:is|are|was|a|an|the|to|of|in|on|for|and|with|i|you|my) )\\S+){0,2}";
const TEXT_VERBS = `summarize, sum up, proof ?read, translate, rewrite, rephrase, reword, paraphrase, edit, shorten, condense, simplify,
  refactor, debug, spell ?check, critique, polish, tl ?dr, transcribe, reformat, solve`;
const OTHER_VERBS = `fix, correct, check, double check, review, improve, optimize, analyze, grade, mark, rate, read, look (?:at|over|through), go (?:over|through),
  clean up, tidy(?: up)?, tighten(?: up)?, format, revise, expand, finish, complete, continue, convert, turn, make, explain, interpret, evaluate, assess,
  sort, alphabetize, parse, plot, comment, document, speed up, reply to, respond to, answer, (?:feedback|thoughts) on, think (?:of|about), wrong (?:with|in),
  (?:bugs?|errors?|mistakes?|typos?|issues?|grammar|words|points?|takeaways|main ideas?|tone|summary|gist|complexity|title) (?:in|of|from|for),
  (?:tests?|comments|types|docs|docstrings?) (?:for|to)`;
const VERB = oneOf(`${TEXT_VERBS}, ${OTHER_VERBS}`);
const FAULT =
  oneOf(`not (?:work|run|compil|build|pass|render|load)\\w*, (?:work|run|compile|build), fail\\w*, crash\\w*, broken, (?:so |too )?slow, wrong,
  never (?:end|stop|finish|run)\\w*, throw\\w*, return\\w*, (?:giving|gives) (?:me )?an? error, hang\\w*, (?:has|have) an? (?:bug|error)`);
const CODE = `(?<noun>${oneOf(CODE_NOUNS)})`;

const PART = oneOf(
  "chapter, question, section, page, problem, paragraph, step, exercise, line, slide, sentence, clause",
);
const ORDINAL = oneOf("first, second, third, fourth, fifth, last, next, final");

const phrase = (source: string) => new RegExp(`(?<![^ ])${source}(?![^ ])`);

/** Ways of pointing at something to work on, with how sure each is. `noun` is what is pointed at. */
export const MATERIAL_REQUESTS: { pattern: RegExp; score: number; onlyUnnamed?: boolean }[] = [
  {
    pattern: phrase(
      `^(?:${VERB}|(?:i need )?help(?: me)? with|(?:i am )?stuck on|i do not (?:get|understand)|what does|how do i (?:do|solve|answer)|what is the answer to) (?:the ${ORDINAL} (?=\\S+(?: mean| say)?$)|(?=\\S+ \\d+\\w?(?: mean| say)?$))(?<noun>${PART})`,
    ),
    score: 0.7,
  },
  {
    pattern: phrase(
      `^${oneOf("shorten, cut, trim, condense, expand, reduce, rewrite, convert, format, turn, put")}(?: down)? (?:to|into|in|as) (?:an? |under |about )?(?:\\S+ )?(?:words|sentences?|paragraphs?|lines?|bullets|points|table|list|json|csv|markdown)$`,
    ),
    score: 0.7,
  },
  {
    pattern: phrase(
      "^(?:(?:give me|list|what are) )?the (?:key|main) (?:points|takeaways|ideas)$|^(?:is )?(?:there )?anything (?:wrong|missing|off)(?: here)?$",
    ),
    score: 0.7,
  },
  {
    pattern: phrase(
      `(?:the following|(?:the|my|see|i have|i) attached(?: my| the| an?)?|the below)(?:${MODIFIERS} ${NOUN})?`,
    ),
    score: 0.85,
  },
  {
    pattern: phrase(`${NOUN} (?:below|above|attached|i (?:just )?(?:sent|attached|pasted|uploaded|shared))`),
    score: 0.85,
  },
  { pattern: phrase(`${VERB} (?:this|these|that|those|my|our)${MODIFIERS} ${NOUN}`), score: 0.85 },
  { pattern: phrase(`(?:this|these)${MODIFIERS} ${NOUN}`), score: 0.78 },
  { pattern: phrase(`(?:my|the)${MODIFIERS} ${CODE}(?: (?:is|does|will|keeps|are|do|still))? ${FAULT}`), score: 0.75 },
  {
    pattern: phrase(
      `^(?:is|are|does|how is|how does) my${MODIFIERS} ${NOUN}(?= (?:good|ok|okay|correct|right|clear|any|too|sound|look|make|read|ready|strong)|$)`,
    ),
    score: 0.75,
  },
  {
    pattern: phrase(
      `^${oneOf(`${TEXT_VERBS}, fix, correct, check, review, analyze, explain, improve, find, describe, answer`)} the ${NOUN}`,
    ),
    score: 0.7,
    onlyUnnamed: true,
  },
  {
    pattern: phrase(
      `^i (?:wrote|have written|just wrote|drafted|finished|have) (?:an?|my|some)${MODIFIERS} ${NOUN}(?= (?:.* )?(?:you|please) (?:give me )?${VERB} (?:it|them))`,
    ),
    score: 0.7,
  },
  {
    pattern: phrase(`^(?:is|does|will|why (?:is|does|will)) not my${MODIFIERS} ${CODE} (?:work|run|compil|build)\\w*`),
    score: 0.75,
  },
  {
    pattern: phrase(
      `^${oneOf("extract, pull, list, find, count, make, create, build, give me, finish, highlight, what (?:is|are) the, who")}(?: \\S+){0,5} (?:from|in|of) (?:the|my)${MODIFIERS} (?<noun>${oneOf(`${FILE_NOUNS}, document, text, article, paragraph, e ?mail, report, transcript, notes, data(?: ?set)?, essay, passage, contract, code, logs?`)})$`,
    ),
    score: 0.65,
    onlyUnnamed: true,
  },
  {
    pattern: phrase(
      `^what (?:does|do) (?:the|my) (?<noun>${oneOf(`${FILE_NOUNS}, ${ERROR_NOUNS}, code, function, text, document, e ?mail, contract, data, report, article`)}) (?:show|say|mean|do)$`,
    ),
    score: 0.7,
  },
  { pattern: phrase("^extract (?:all )?the (?:\\S+ )?\\S+s$|^(?:take|have) a look(?: and .*)?$"), score: 0.65 },
  { pattern: phrase(`^here (?:is|are) (?:my|the)${MODIFIERS} ${NOUN}$`), score: 0.75 },
  {
    pattern: phrase(
      `(?:i am getting|i get|i got|i keep getting|getting) an? (?<noun>error)(?: message)?(?=$| (?:what|how|why|can|help|please|when i run))`,
    ),
    score: 0.7,
  },
  {
    pattern: phrase(
      `^${oneOf(`${TEXT_VERBS}, correct, review, analyze, grade, improve, check, format, read`)}(?: (?:this|these|it|that)(?= (?:to|into|in|for|so|as|with|and) |$)|$|(?= (?:to|into) \\S+$))`,
    ),
    score: 0.8,
  },
  {
    pattern: phrase("^(?:convert|turn|put|sort|port) (?:this|these)(?= (?:to|into|in|by|\\w+ly)(?: |$))"),
    score: 0.75,
  },
  {
    pattern: phrase(`^make (?:this|it|that) (?:sound|shorter|longer|more|less|clearer|simpler|formal|funnier|rhyme)`),
    score: 0.8,
  },
];

/** "How can I improve my essay?" can be answered with advice. */
export const ASKS_FOR_ADVICE = phrase(
  oneOf("how (?:do|can|should|could|would) (?:i|we), how to, tips, ways to, should i, best way, advice, where can i"),
);

/** After the thing pointed at, these begin more instructions rather than the thing itself. */
export const INSTRUCTION_OPENERS = phrase(
  `^${oneOf(`to, into, out of, line by line, step by step, quickly, briefly, down to, in, for, so, and, as, with, from, about, on, of, by, using, before, because, but, that i, i (?:wrote|made|am|got|have|keep|need|want|think|do not|can not),
  means?, do, does, is, are, say, says, sound, look, work, keeps?, not, more, less, shorter, longer, better, correct, right, good, please, thanks, it, this, if, when, like, any, why, what is wrong,
  (?:can|could|would|will) you, make, keep, tell me, let me, be, help, how, what should, ${FAULT}, ${VERB}`)}`,
);
