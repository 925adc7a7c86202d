const NAMES = ["Torch", "Rope", "Dagger", "Potion", "Rations", "Candle", "Book", "Chalk"];
const PER_PACK = 24;

/** A sword in hand, and the rest in backpacks of two dozen. */
export function creatureWith(count, id = "hero") {
  const items = [{ id: `${id} sword`, name: "Sword", kind: "one-handed", weight: 3, held: true }];
  for (let left = count - 1; left > 0; left -= PER_PACK + 1) {
    const inside = Array.from({ length: Math.min(PER_PACK, left - 1) }, (_, at) => ({
      name: `${NAMES[at % NAMES.length]} ${left - at}`,
      kind: "small",
      weight: 0.25,
    }));
    items.push({ name: `Pack ${items.length}`, container: "backpack", weight: 2, items: inside });
  }
  return { id, name: id, strength: 18, strengthDie: 12, items };
}

export const others = (count, each) =>
  Array.from({ length: count }, (_, at) => creatureWith(each, `other ${at}`));
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const report = (what, figure) => console.log(`${what}: ${figure}`);

export async function throttle(page, rate = 4) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return devtools;
}
