// Builds each file in src/entries into the Python package. With --check, fails if a committed bundle differs.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";

const check = process.argv.includes("--check");
const only = process.argv.slice(2).filter((argument) => argument !== "--check");
const entries = readdirSync("src/entries").filter((file) => !only.length || only.includes(basename(file, ".ts")));

const { outputFiles } = buildSync({
  entryPoints: entries.map((file) => `src/entries/${file}`),
  outdir: "../src/solitaire_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!check) {
    writeFileSync(path, text);
    console.log(`${basename(path)}: ${text.length} bytes`);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${basename(path)} is stale. Run "make bundles" and commit the result.`);
    process.exitCode = 1;
  }
}
