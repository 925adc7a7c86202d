export const KEYBOARD_HELP =
  "Enter opens its actions. Space picks it up; then the up and down arrows choose a place, left and right a spot in it, Space drops it and Escape cancels.";
