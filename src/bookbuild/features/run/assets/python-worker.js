// The other end of python.js: starts Pyodide from what the page downloaded, then answers calls.

let python;

async function start({ folder, files: [wasm, library, lock, script, ...packages] }) {
  const [{ loadPyodide }, { default: createPyodideModule }, isValid] = await Promise.all([
    import(`${folder}pyodide.mjs`),
    import(`${folder}pyodide.asm.mjs`),
    wasm.arrayBuffer().then(WebAssembly.validate),
  ]);
  if (!isValid) throw new Error("The .wasm file is damaged."); // Pyodide would wait for ever
  python = await loadPyodide({
    // It adds the file's name to this address. After a #, that changes nothing.
    indexURL: `${URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }))}#`,
    stdLibURL: URL.createObjectURL(library),
    lockFileContents: await lock.text(),
    packageBaseUrl: folder,
    createPyodideModule,
  });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const file of packages) {
    if (file.name.endsWith(".py")) python.FS.writeFile(`${extractDir}/${file.name}`, await file.text());
    else python.unpackArchive(await file.arrayBuffer(), "wheel", { extractDir });
  }
  python.runPython(await script.text());
}

function plain(value) {
  if (!(value instanceof python.ffi.PyProxy)) return value;
  try {
    return value.toJs({ create_pyproxies: false, dict_converter: Object.fromEntries });
  } finally {
    value.destroy();
  }
}

function call({ id, name, values, callbacks }) {
  const relay = (callback) => (...sent) => postMessage({ id, callback, result: sent.map(plain) });
  const given = values.map((value, place) => (callbacks[place] ? relay(place) : python.toPy(value)));
  try {
    return plain(python.globals.get(name)(...given));
  } finally {
    for (const value of given) if (value instanceof python.ffi.PyProxy) value.destroy();
  }
}

onmessage = async ({ data: request }) => {
  try {
    postMessage({ id: request.id, result: await (request.files ? start : call)(request) });
  } catch (error) {
    // After a crash even a look at `python` throws, so the error is known by its name.
    const failed = request.files ? "load" : error?.name === "PythonError" ? "python" : "crash";
    postMessage({ id: request.id, failed, cause: String(error) });
  }
};
