import { wordSet } from "../text/phrases";

export const IRREGULAR_VERBS = wordSet(`ate beaten became began begun bit bitten blew blown born bought broke brought
  built came caught chose chosen dealt drank drawn drew driven drove dug dying eaten fallen fed fell felt fled flew flown
  forgot forgotten fought found froze gave given goes gone got gotten grew grown heard held hid hidden hung kept knew
  known laid led lent lost lying made meant met paid ran rang ridden risen rode said sang sank sat saw seen sent shook
  shot shown slept sold sought spent spoke spoken stole stolen stood struck sung sunk swam swore sworn taken taught
  thought threw thrown told took tore understood went withdrew woke won wore worn written wrote`);

export const IRREGULAR_NOUNS: ReadonlyMap<string, string> = new Map(
  Object.entries({ children: "child", feet: "foot", geese: "goose", mice: "mouse", teeth: "tooth", men: "man" }),
);

/** Everyday words that WordNet lacks, or knows only as names. */
export const MODERN_NOUNS = wordSet(`app wifi smartphone podcast repo config regex url pdf csv json api login username
  screenshot dataset signup startup ebook vape vaping healthcare pm mp ceo cv gdp tv id dui vat gst sim usb internet
  webpage changelog codebase workflow inbox emoji selfie playlist dashboard roadmap timezone takeout childcare lockdown
  rideshare helpline voicemail backend frontend traceback stacktrace uni mla vp doc temp mum`);

/** How people type, and what it stands for. */
export const SHORT_FORMS: ReadonlyMap<string, string> = new Map(
  `whats=what is,whos=who is,wheres=where is,whens=when is,hows=how is,thats=that is,theres=there is,heres=here is,
  im=i am,ive=i have,dont=do not,doesnt=does not,didnt=did not,isnt=is not,arent=are not,wasnt=was not,cant=can not,
  cannot=can not,can't=can not,wont=will not,won't=will not,let's=let us,lets=let us,youre=you are,hes=he is,shes=she is,
  theyre=they are,u=you,ur=your,pls=please,plz=please,thx=thanks,ty=thanks,wat=what,wht=what,abt=about,
  wanna=want to,gonna=going to,gotta=have to,gimme=give me,summarise=summarize,analyse=analyze,optimise=optimize`
    .split(",")
    .map((pair) => pair.trim().split("=") as [string, string]),
);

export const CLITICS: ReadonlyMap<string, string> = new Map(
  Object.entries({ m: "am", re: "are", ve: "have", ll: "will", d: "would", t: "not", s: "is" }),
);
