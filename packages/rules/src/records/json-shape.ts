/** A true record is about 6 deep, its largest part has about 1,000 values, and 50,000 moves have under a million. */
const LIMITS = { depth: 16, valuesInPart: 5000, values: 2_000_000 };
/** An input of a record, or a list in its header, is this deep. */
const PART_DEPTH = 3;

/** Whether JSON is of a shape that no record has. Parsed, it could take a hundred times the memory of its text. */
export function isOutlandish(json: string): boolean {
  let [depth, values, valuesInPart, quoted] = [0, 0, 0, false];
  for (let index = 0; index < json.length; index++) {
    const mark = json.charAt(index);
    if (quoted && mark === '\\') index += 1;
    else if (mark === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (mark === '}' || mark === ']') depth -= 1;
    else if (mark === '{' || mark === '[' || mark === ',') {
      depth += Number(mark !== ',');
      values += 1;
      valuesInPart = depth < PART_DEPTH ? 0 : valuesInPart + 1;
      if (depth > LIMITS.depth || values > LIMITS.values || valuesInPart > LIMITS.valuesInPart) return true;
    }
  }
  return false;
}
