// Runs the unit tests. Node 20 can't run TypeScript, so they are bundled first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";

const outdir = mkdtempSync(join(tmpdir(), "solitaire-tests-"));
const entryPoints = readdirSync("test").map((file) => `test/${file}`);
buildSync({ entryPoints, outdir, bundle: true, platform: "node" });
const files = readdirSync(outdir).map((file) => join(outdir, file));
process.exitCode =
  spawnSync(process.execPath, ["--test", "--test-reporter=spec", ...files], { stdio: "inherit" }).status ?? 1;
rmSync(outdir, { recursive: true });
