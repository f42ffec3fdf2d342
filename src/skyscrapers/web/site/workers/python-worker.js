/** One Python in a thread of its own. standalone/python.js is the other end of its messages. */

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {any} */
let pyodide;
/** @type {any} The module skyscrapers.web.in_browser. */
let handlers;

scope.addEventListener("message", async ({ data }) => {
  try {
    if (data.start) await start(data.start, data.release);
    if (data.install) install(data.install);
    const answer = data.route ? handlers.respond(data.route, data.body) : "{}";
    scope.postMessage({ answer, heapBytes: pyodide._module.HEAPU8.length });
    if (data.start) warmUp(handlers.warming_up());
  } catch (error) {
    scope.postMessage({ fault: String(error) });
  }
});

/**
 * @param {Record<"loader" | "runtime" | "standard" | "package", ArrayBuffer>
 *   & { interpreter: WebAssembly.Module }} runtime
 * @param {{ imports: object, platform: object }} release
 */
async function start(runtime, { imports, platform }) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    importSource(runtime.loader),
    importSource(runtime.runtime),
  ]);
  const [{ fetch }, { instantiateStreaming }] = [scope, WebAssembly];
  pyodide = await new Promise((resolve, reject) => {
    // Pyodide has no option for files that are already here, so its two ways of getting them are
    // replaced. It fetches the standard library, and an interpreter that it then need not compile.
    scope.fetch = async () => new Response(runtime.standard);
    WebAssembly.instantiateStreaming = async (_, wanted) => {
      const instance = WebAssembly.instantiate(runtime.interpreter, wanted);
      // Pyodide would only log this failure, and wait for ever.
      instance.catch(reject);
      return { module: runtime.interpreter, instance: await instance };
    };
    const lockFileContents = { info: platform, packages: {} };
    loadPyodide({ indexURL: "/", createPyodideModule, lockFileContents }).then(resolve, reject);
  });
  // The stand-ins would keep all of `runtime` in memory.
  scope.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  install(runtime.package);
  handlers = pyodide.pyimport("skyscrapers.web.in_browser");
  handlers.start(JSON.stringify(imports));
}

/** @param {ArrayBuffer} bundle */
function install(bundle) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(bundle, "zip", { extractDir });
  // Not importlib.invalidate_caches, which imports much of the standard library.
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/** @param {ArrayBuffer} source */
async function importSource(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @param {Iterator<string>} steps */
function warmUp(steps) {
  const PAUSE_MILLISECONDS = 20;
  setTimeout(() => steps.next().done || warmUp(steps), PAUSE_MILLISECONDS);
}
