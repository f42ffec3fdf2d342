/** Turns each SVG file of `in` into a PNG in `out`, with the TrueType fonts that lie beside it. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);
const named = (ending) => readdirSync("in").filter((name) => name.endsWith(ending));
const fontBuffers = named(".ttf").map((name) => readFileSync(`in/${name}`));
for (const name of named(".svg")) {
  const picture = new Resvg(readFileSync(`in/${name}`), { font: { fontBuffers } });
  writeFileSync(`out/${name.replace(/svg$/, "png")}`, picture.render().asPng());
}
