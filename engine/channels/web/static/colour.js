// Derive the page's colours from the operator's one, keeping WCAG's AA contrast whatever it is.

const AA = 4.6; // 4.5, and room for rounding to whole channels
const BRIGHT = 225; // of 255
const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
// The backgrounds in theme.css on which an accent is hardest to read: --sunken, in light and in dark.
const DARKEST_LIGHT = [0xec, 0xea, 0xe4];
const LIGHTEST_DARK = [0x2c, 0x31, 0x39];

/** CSS custom properties, by name. */
export function palette(colour) {
  const brand = channels(colour);
  const colours = {
    "--brand": brand,
    "--on-brand": contrast(brand, WHITE) >= contrast(brand, BLACK) ? WHITE : BLACK,
    "--accent-on-light": readable(brand, DARKEST_LIGHT, BLACK, AA),
    // Thin coloured text on a dark ground looks dim at the bare minimum.
    "--accent-on-dark": readable(brightened(brand), LIGHTEST_DARK, WHITE, AA + 1.5),
  };
  return Object.fromEntries(Object.entries(colours).map(([name, rgb]) => [name, `rgb(${rgb.join(" ")})`]));
}

/** Red, green and blue of a colour in hex or by name, as the browser reads it. */
function channels(colour) {
  const root = document.documentElement;
  root.style.color = colour;
  const rgb = getComputedStyle(root).color.match(/[\d.]+/g);
  root.style.color = "";
  return rgb.slice(0, 3).map(Number);
}

/** The same hue with more light in it. Mixing in white alone would turn navy to grey. */
function brightened(rgb) {
  const gain = Math.max(1, BRIGHT / Math.max(1, ...rgb));
  return rgb.map((value) => value * gain);
}

/** The nearest shade on the way to `limit` that stands out from the background. */
function readable(colour, background, limit, ratio) {
  for (let share = 0; share < 1; share += 0.02) {
    const shade = colour.map((value, i) => Math.round(value + (limit[i] - value) * share));
    if (contrast(shade, background) >= ratio) return shade;
  }
  return limit;
}

function contrast(one, other) {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

function luminance(rgb) {
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = rgb.map((value) => linear(value / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
