/**
 * Prints figures to three digits.
 * @param {string} title
 * @param {Record<string, Record<string, number>>} rows
 */
export function printTable(title, rows, units = "times in ms") {
  const rounded = JSON.stringify(rows, (_, value) =>
    typeof value === "number" ? Number(value.toPrecision(3)) : value,
  );
  console.log(`\n${title} (${units})`);
  console.table(JSON.parse(rounded));
}
