const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(number: number): string {
  const [letters, value] = ROMAN.find(([, each]) => each <= number) ?? [];
  return letters && value ? letters + roman(number - value) : "";
}

/** A list item's number in the style of `sample`, which is "a", "A", "i" or "I". Any other gives digits. */
export function numeral(number: number, sample = "1"): string {
  if (!/^[ai]$/i.test(sample) || !(number >= 1 && number < 4000)) return String(number);
  const letters = /a/i.test(sample)
    ? String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26))
    : roman(number);
  return sample === sample.toUpperCase() ? letters.toUpperCase() : letters;
}
