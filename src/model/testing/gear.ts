// Gear as a party file writes it. Each is a function of the fields that a test cares about.

const thing =
  (fields) =>
  (more = {}) => ({ ...fields, ...more });
const container =
  (fields) =>
  (items = [], more = {}) => ({ ...fields, items, ...more });

export const torch = thing({ name: "Torch", kind: "small", weight: 1, price: 0.01 });
export const potion = thing({ name: "Potion", kind: "small", weight: 0.5, price: 50 });
export const arrow = thing({ name: "Arrow", kind: "ammunition", weight: 0.05, price: 0.05 });
export const rope = thing({ name: "Rope", kind: "gear", weight: 10, price: 1 });
export const dagger = thing({ name: "Dagger", kind: "one-handed", weight: 1, price: 2 });
export const greatsword = thing({ name: "Greatsword", kind: "two-handed", weight: 6, price: 50 });
export const plate = thing({ name: "Plate", kind: "heavy-armor", weight: 50, price: 1500 });

export const rock = (weight, more = {}) => ({ name: "Rock", weight, ...more });
export const coins = (metal, quantity) => ({ name: `${metal} piece`, kind: "coins", quantity });

export const backpack = container({
  name: "Backpack",
  container: "backpack",
  weight: 2,
  capacity: 30,
  price: 2,
});
export const pouch = container({ name: "Pouch", container: "pouch", capacity: 4 });
export const belt = container({ name: "Belt", container: "belt" });
export const harness = container({ name: "Harness", container: "harness" });
export const chest = container({ name: "Chest", container: "other", weight: 25 });
export const magicBag = container({
  name: "Magic bag",
  container: "other",
  weight: 1,
  capacity: 12,
  magicSpace: true,
  price: 500,
});
export const hoard = container({ name: "Hoard", container: "other" });

export const horse = thing({
  name: "Horse",
  strength: 16,
  strengthDie: 8,
  size: "large",
  speed: 60,
  quadruped: true,
  mount: true,
});
