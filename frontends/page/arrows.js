// Where the arrow keys lead among holes. The opposite arrow always leads back, which geometry alone cannot promise.

/** @type {Record<string, Way>} */
export const WAYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
/** @type {Record<Way, Way>} */
const OPPOSITES = { up: "down", down: "up", left: "right", right: "left" };

/** @type {{from: unknown, to: unknown, way: Way}[]} The latest run of one key. */
let trail = [];

/**
 * @template T
 * @param {T} from @param {Record<Way, T | null>} ways @param {Way} way @returns {T}
 */
export function step(from, ways, way) {
  const last = trail.at(-1);
  if (last?.to === from && last?.way === OPPOSITES[way]) return /** @type {T} */ (trail.pop()?.from);
  if (last?.to !== from || last?.way !== way) trail = [];
  if (ways[way] !== null) trail.push({ from, to: ways[way], way });
  return ways[way] ?? from;
}

export function forgetSteps() {
  trail = [];
}
