/** Two 32-bit multiplicative hashes. The browser's own digest is missing from a page on plain http. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  let [low, high] = [0x811c9dc5, text.length];
  for (let k = 0; k < text.length; k++) {
    low = Math.imul(low ^ text.charCodeAt(k), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return `${low >>> 0} ${high >>> 0}`;
}
