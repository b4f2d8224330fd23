/** A number that the wasm gives in base 2³², the lowest digit first. */
export const wholeNumber = (digits: Uint32Array): bigint =>
  digits.reduceRight((high, digit) => (high << 32n) | BigInt(digit), 0n);
