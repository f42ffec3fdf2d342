/** Runs precompile.py under Pyodide, since only the same version of Python can write its bytecode. */

import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

// Optimising the interpreter would take longer than this whole job.
setFlagsFromString("--liftoff-only");

const { modules, cache } = JSON.parse(process.argv[2]);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/in", "in");
pyodide.mountNodeFS("/out", "out");
pyodide.mountNodeFS("/cache", cache);
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  pyodide.globals.get("precompile")(modules);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
