import type { Tag } from "@/lib/encoder/encoder";
import type { FactKey } from "@/lib/protocol/question";

/** The released kinds of question. Learning stores a habit for each. */
export type GapKind =
  "fragment" | "missing_material" | "dangling_reference" | "several_senses" | "missing_place" | "missing_detail";

export interface GapTraits {
  kind: GapKind;
  /** The question's id, if it differs from the gap's. A person's favourite options are stored under it. */
  id?: string;
  /** A wrong guess could cost health or money, so it is worth a second question. */
  costly?: boolean;
  /** The answer is a lasting fact, which can be remembered, or found in a note. */
  fact?: FactKey;
  /** A note can give the answer, though it is not a fact that can be remembered. */
  noted?: Tag;
  /** The label of the option to go on with, if the question is skipped. */
  guess?: string;
}

/** Every thing that the encoder can find missing. The words for each are in `catalogue/`, one file for each language. */
export const GAPS = {
  fragment: { kind: "fragment", id: "subject" },
  task: { kind: "fragment", id: "subject" },
  code: { kind: "missing_material" },
  query: { kind: "missing_material" },
  formula: { kind: "missing_material" },
  error: { kind: "missing_material" },
  text: { kind: "missing_material" },
  message: { kind: "missing_material" },
  document: { kind: "missing_material" },
  data: { kind: "missing_material" },
  resume: { kind: "missing_material" },
  problem: { kind: "missing_material" },
  image: { kind: "missing_material" },
  recipe: { kind: "missing_material" },
  list: { kind: "missing_material" },
  results: { kind: "missing_material", costly: true },
  word: { kind: "missing_material" },
  person: { kind: "dangling_reference", id: "referent" },
  thing: { kind: "dangling_reference", id: "referent" },
  title: { kind: "dangling_reference" },
  event: { kind: "dangling_reference" },
  choices: { kind: "dangling_reference" },
  listed: { kind: "dangling_reference" },
  earlier: { kind: "dangling_reference" },
  company: { kind: "dangling_reference" },
  team: { kind: "dangling_reference" },
  there: { kind: "dangling_reference" },
  jurisdiction: { kind: "missing_place", costly: true, id: "place", fact: "place" },
  nearby: { kind: "missing_place", id: "place", fact: "place" },
  destination: { kind: "missing_place" },
  route: { kind: "missing_place" },
  nationality: { kind: "missing_detail", costly: true, id: "passport" },
  timezone: { kind: "missing_detail" },
  os: { kind: "missing_detail", noted: "device" },
  device: { kind: "missing_detail", noted: "device" },
  phone: { kind: "missing_detail", noted: "device" },
  model: { kind: "missing_detail" },
  specs: { kind: "missing_detail" },
  vehicle: { kind: "missing_detail" },
  app: { kind: "missing_detail" },
  mailapp: { kind: "missing_detail" },
  proglang: { kind: "missing_detail", id: "language", fact: "programming_language", guess: "Python" },
  stack: { kind: "missing_detail" },
  database: { kind: "missing_detail" },
  game: { kind: "missing_detail" },
  language: { kind: "missing_detail", id: "human_language" },
  currency: { kind: "missing_detail", fact: "currency" },
  tocurrency: { kind: "missing_detail", id: "currency", fact: "currency" },
  unit: { kind: "missing_detail" },
  citation: { kind: "missing_detail" },
  format: { kind: "missing_detail" },
  amount: { kind: "missing_detail" },
  figures: { kind: "missing_detail" },
  loan: { kind: "missing_detail", costly: true },
  income: { kind: "missing_detail", costly: true },
  price: { kind: "missing_detail" },
  budget: { kind: "missing_detail" },
  measurements: { kind: "missing_detail" },
  grades: { kind: "missing_detail" },
  date: { kind: "missing_detail" },
  schedule: { kind: "missing_detail" },
  age: { kind: "missing_detail", costly: true },
  child: { kind: "missing_detail", costly: true, id: "patient" },
  body: { kind: "missing_detail" },
  medicine: { kind: "missing_detail", costly: true },
  symptoms: { kind: "missing_detail", costly: true },
  condition: { kind: "missing_detail", costly: true },
  pet: { kind: "missing_detail", costly: true },
  petsize: { kind: "missing_detail", costly: true },
  plant: { kind: "missing_detail" },
  food: { kind: "missing_detail" },
  ingredient: { kind: "missing_detail" },
  pantry: { kind: "missing_detail" },
  diet: { kind: "missing_detail", costly: true },
  surface: { kind: "missing_detail" },
  item: { kind: "missing_detail" },
  fault: { kind: "missing_detail" },
  job: { kind: "missing_detail" },
  background: { kind: "missing_detail" },
  topic: { kind: "missing_detail" },
  recipient: { kind: "missing_detail" },
  about: { kind: "missing_detail" },
  content: { kind: "missing_detail" },
  situation: { kind: "missing_detail" },
  business: { kind: "missing_detail" },
  exam: { kind: "missing_detail" },
  use: { kind: "missing_detail" },
  account: { kind: "missing_detail", costly: true },
  insurance: { kind: "missing_detail", costly: true },
  form: { kind: "missing_detail", costly: true },
  activity: { kind: "missing_detail" },
  other: { kind: "missing_detail" },
} satisfies Record<string, GapTraits>;

export type GapId = keyof typeof GAPS;
