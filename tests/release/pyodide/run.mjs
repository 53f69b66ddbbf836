// Usage: node run.mjs PACKAGES_FOLDER SCRIPT
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [packages, script] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/packages", packages);
try {
  pyodide.runPython("import sys; sys.path.insert(0, '/packages')");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left to itself, Node would print the whole minified runtime with it.
  console.error(error.message);
  process.exitCode = 1;
}
