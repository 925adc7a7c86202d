/** Headings, then sacks of nineteen things each. A third of the things have no weight. */
export function gearRows(count) {
  const rows = Array.from({ length: count }, (_, at) => {
    const sack = `No. ${Math.floor(at / 20)} sack`;
    if (at % 20 === 0) return [sack, 1, 0.5, null];
    return at % 3 === 0 ? ["Torch", 2, null, sack] : [`No. ${at} curio`, 3, 0.25, sack];
  });
  return [["Item", "Quantity", "Weight", "Container"], ...rows];
}
