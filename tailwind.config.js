// The values behind these colors, for light and dark, are in src/ui/styles.css.
const COLORS = [
  ...["paper", "card", "tile", "leather", "bar", "on-bar", "gold"],
  ...["ink", "soft", "line", "edge", "accent", "on-accent"],
  ...["tone", "fill", "wash"],
];

export default {
  theme: {
    extend: {
      colors: Object.fromEntries(COLORS.map((name) => [name, `var(--${name})`])),
      fontFamily: {
        sans: ['"Alegreya Sans"', "system-ui", "sans-serif"],
        serif: ["Alegreya", "Georgia", "serif"],
      },
      // Alegreya Sans runs small, so each step is a little larger than Tailwind's.
      fontSize: {
        xs: ["0.8125rem", "1.1"],
        sm: ["0.9375rem", "1.2"],
        base: ["1.0625rem", "1.35"],
        lg: ["1.1875rem", "1.25"],
      },
    },
  },
};
