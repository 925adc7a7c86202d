import type { Options } from "../model/party";
import type { Bearer } from "../model/tree";

/** Caches a result on a bearer, which keeps its identity until something on its sheet changes. */
export function remembered<T>(compute: (bearer: Bearer, options: Options) => T) {
  const results = new WeakMap<Bearer, { options: Options; result: T }>();
  return (bearer: Bearer, options: Options): T => {
    const known = results.get(bearer);
    if (known?.options === options) return known.result;
    const result = compute(bearer, options);
    results.set(bearer, { options, result });
    return result;
  };
}
