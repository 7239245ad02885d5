import { anyOf } from "../text/phrases";

/** Each language as it is written, and how it shows in a passage's text: by name, or by a tool that implies it. */
export const PROGRAMMING_LANGUAGES = Object.entries({
  Python: "python\\d?, py, pandas, numpy, django, flask, pytorch, pip",
  TypeScript: "typescript, ts, angular, deno",
  JavaScript: "javascript, js, node, nodejs, react, vue, jquery, npm, svelte",
  Java: "java, spring boot, maven",
  "C#": "c#, csharp, dotnet, unity",
  "C++": "c\\+\\+, cpp",
  C: "(?:in|using|use|write|with|a) c, c (?:program|function|code|language|developer|programmer)",
  Go: "golang, (?:in|using|use|write|prefer|is) go, go (?:program|function|code|developer|programmer)",
  Rust: "rust",
  Ruby: "ruby, rails",
  PHP: "php, laravel",
  Swift: "swift, swiftui",
  Kotlin: "kotlin",
  R: "(?:in|using|use|write|with) r, ggplot2?, dplyr",
  Scala: "scala",
  Haskell: "haskell",
  Elixir: "elixir",
  Dart: "dart, flutter",
  Lua: "lua",
  Perl: "perl",
  MATLAB: "matlab",
  Bash: "bash, shell, zsh",
  PowerShell: "powershell",
  SQL: "sql, postgres(?:ql)?, mysql, sqlite",
}).map(([name, signs]) => ({ name, pattern: anyOf(signs) }));

export const CURRENCIES = `dollars?, bucks, euros?, pounds?, quid, sterling, yen, yuan, renminbi, rupees?, pesos?, francs?,
  rands?, reais, rubles?, roubles?, kron(?:a|e|er|or), lira, dirhams?, dinars?, baht, naira, ringgit, rupiah, shekels?,
  zloty, riyals?, shillings?, dong, cents?, bitcoins?, btc, eth, usd, eur, gbp, jpy, cad, aud, nzd, inr, cny, chf, mxn,
  brl, sek, nok, dkk, krw, sgd, hkd, zar, aed, [$€£¥₹]`;

export const UNITS = `(?:kilo|centi|milli)?(?:met(?:er|re)s?|grams?|lit(?:er|re)s?), kilos?, km, cm, mm, m, kg, g, mg, ml, l,
  miles?, yards?, feet, foot, ft, inch(?:es)?, pounds?, lbs?, ounces?, oz, stones?, tons?, tonnes?, cups?, pints?, quarts?,
  gallons?, (?:tea|table)spoons?, tsp, tbsp, celsius, centigrade, fahrenheit, kelvin, c, f, mph, kph, knots, acres?,
  hectares?, [kmgt]b, (?:kilo|mega|giga|tera)?bytes?, seconds?, minutes?, hours?, days?, weeks?, months?, years?, metric, imperial`;

export const SPOKEN_LANGUAGES = `english, french, spanish, german, italian, portuguese, dutch, russian, polish, ukrainian,
  swedish, norwegian, danish, finnish, greek, turkish, arabic, hebrew, persian, farsi, hindi, urdu, bengali, tamil, telugu,
  punjabi, chinese, mandarin, cantonese, japanese, korean, vietnamese, thai, indonesian, tagalog, swahili, latin, czech,
  romanian, hungarian, welsh, irish`;
