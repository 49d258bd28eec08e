// Taking the picture away: as SVG, as PNG, or as Mermaid text.
/** @import { Scene } from "./scene.js" */
import { $, h, rendered, svg, toast } from "./dom.js";
import { current, nameOf } from "./route.js";

/**
 * A mixed colour is computed as color(srgb …), which few programs but browsers read.
 * @param {string} value
 */
const plainColour = (value) => value.replace(/^color\(srgb (\S+) (\S+) ([^\s)]+).*$/, (_, ...parts) => `rgb(${parts.slice(0, 3).map((part) => Math.round(part * 255)).join(", ")})`);

/** @type {(scene: Scene) => string} */
const fileName = ({ path, diagram }) => [nameOf(path), diagram.kind].filter(Boolean).join("-");

/**
 * The picture as a file that needs no style sheet, in the colours of the page.
 * @param {Scene} scene
 */
function standalone(scene) {
  const picture = /** @type {SVGSVGElement} */ (rendered(scene.picture.svg).firstElementChild);
  if (!current().deps) for (const edge of picture.querySelectorAll(".undrawn")) edge.remove();
  // Nothing can be pointed at in a file, and those labels would cover each other.
  for (const label of picture.querySelectorAll(".floating")) label.remove();
  $("world").append(picture);
  for (const part of picture.querySelectorAll("path, rect, circle, text")) {
    const style = getComputedStyle(part);
    for (const name of ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"]) part.setAttribute(name, plainColour(style.getPropertyValue(name)));
  }
  for (const name of picture.querySelectorAll(".removed > .name")) name.setAttribute("text-decoration", "line-through");
  picture.remove();
  addLegend(picture);
  picture.prepend(svg("rect", { width: "100%", height: "100%", fill: getComputedStyle($("stage")).backgroundColor }));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/**
 * Sets the page's legend under a picture.
 * @param {SVGSVGElement} picture
 */
function addLegend(picture) {
  const [margin, rowHeight, gap] = [16, 22, 14];
  const keys = [...$("legend").querySelectorAll("span.key")];
  const width = Math.max(picture.viewBox.baseVal.width, keys.length && 320);
  let [x, y] = [margin, picture.viewBox.baseVal.height];
  for (const key of keys) {
    const sample = /** @type {Element} */ (key.firstElementChild);
    const length = sample.getBoundingClientRect().width ? key.getBoundingClientRect().width : 100;
    if (x + length > width - margin) [x, y] = [margin, y + rowHeight];
    picture.append(svg("g", { class: "key", transform: `translate(${x} ${y + rowHeight / 2})`, "font-size": 12 },
      sampleOf(sample), svg("text", { x: 22, y: 4, "text-anchor": "start", fill: getComputedStyle(key).color }, key.textContent)));
    x += length + gap;
  }
  const height = keys.length ? y + rowHeight + margin / 2 : y;
  for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` })) picture.setAttribute(name, String(value));
}

/**
 * A key's mark, swatch or stroke, as SVG.
 * @param {Element} sample
 */
function sampleOf(sample) {
  const { backgroundColor, borderTopColor, borderTopStyle, color } = getComputedStyle(sample);
  const [fill, stroke] = [plainColour(backgroundColor), plainColour(borderTopColor)];
  if (sample.matches(".swatch")) return [svg("rect", { y: -5.5, width: 14, height: 11, rx: 3, fill, stroke })];
  if (sample.matches(".stroke")) return [svg("path", { d: "M0 0h16", stroke, "stroke-width": 2, "stroke-dasharray": { dashed: "5 3", dotted: "2 2" }[borderTopStyle] })];
  const sign = getComputedStyle(sample).getPropertyValue("--sign").replaceAll('"', "");
  return [svg("circle", { cx: 8, r: 8, fill }), svg("text", { x: 8, y: 4.5, fill: color, "font-weight": 700 }, sign)];
}

/** @type {(file: Blob, name: string) => void} */
function download(file, name) {
  const url = URL.createObjectURL(file);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

/** @param {Scene} scene */
export async function saveSVG(scene) {
  download(standalone(scene), `${fileName(scene)}.svg`);
}

/** @param {Scene} scene */
export async function savePNG(scene) {
  const image = h("img", { src: URL.createObjectURL(standalone(scene)) });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  // Browsers refuse a canvas of more than about 16 million pixels, or with a very long side.
  const scale = Math.min(2, Math.sqrt(16e6 / (width * height)), 16e3 / Math.max(width, height));
  const canvas = h("canvas", { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((png) => png && download(png, `${fileName(scene)}.png`));
}

/** @param {Scene} scene */
export async function copyMermaid(scene) {
  await navigator.clipboard.writeText(scene.diagram.mermaid);
  toast("Copied as Mermaid");
}
