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
  $("world").append(picture);
  for (const part of picture.querySelectorAll("path, rect, circle, text")) {
    const style = getComputedStyle(part);
    for (const name of ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"]) part.setAttribute(name, plainColour(style.getPropertyValue(name)));
  }
  picture.remove();
  picture.prepend(svg("rect", { width: "100%", height: "100%", fill: getComputedStyle($("stage")).backgroundColor }));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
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
  const { width, height } = scene.picture;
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
