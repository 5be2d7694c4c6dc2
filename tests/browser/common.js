// What the tests of every browser share: the native lab, and a server for dist/ or $FAIRSTEP_SITE.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.FAIRSTEP_TARGET ?? join(ROOT, "target");
export const GAMES = ["barkeep", "retroburn", "jam-jars", "dustup"];
// Small, since every pixel is drawn on the CPU.
export const VIEWPORT = { width: 640, height: 360 };
export const PATIENCE = Number(process.env.PATIENCE_MS ?? 180_000);
export const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** The path in an environment variable, or else that of a command. */
export const program = (variable, command) => process.env[variable] ?? execFileSync("which", [command]).toString().trim();

/** What the native lab prints as JSON. */
export function lab(...words) {
  const printed = execFileSync(join(TARGET, "debug/fairstep-lab"), [...words.map(String), "--json"], { maxBuffer: 1e8 });
  return JSON.parse(printed);
}

/** A server of its own, on loopback, with a copy of the site in a sub-folder. */
export async function serve() {
  const root = mkdtempSync(join(tmpdir(), "fairstep-"));
  const folder = join(root, "some/sub-folder");
  // The server tells a changed file by its time, to the second.
  cpSync(process.env.FAIRSTEP_SITE ?? join(ROOT, "dist"), folder, { recursive: true, preserveTimestamps: true });
  const words = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", root, "0"];
  const server = spawn("python3", words, { stdio: ["ignore", "pipe", "ignore"] });
  const [greeting] = await once(server.stdout, "data");
  const stop = () => {
    server.kill();
    rmSync(root, { recursive: true, force: true });
  };
  return { address: `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/some/sub-folder/`, folder, stop };
}
