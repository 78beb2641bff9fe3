// The entry point of `deno task package`'s archive, where the page is bundled already.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { start } from "./cli/start.ts";
import type { PageFiles } from "./http/page.ts";

const HERE = import.meta.dirname!;

async function loadPage(): Promise<PageFiles> {
  const files: PageFiles = new Map();
  for (const name of (await readdir(join(HERE, "page"))).sort()) {
    files.set(name, await readFile(join(HERE, "page", name)));
  }
  return files;
}

await start({ loadPage, shippedMazes: join(HERE, "mazes") });
