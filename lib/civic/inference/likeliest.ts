/** The label with the highest probability, of all or of `among`. */
export function likeliest<Label extends string>(
  shares: Record<Label, number>,
  among = Object.keys(shares) as Label[],
): Label {
  return among.reduce((best, label) => (shares[label] > shares[best] ? label : best));
}
