import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import type { PageFiles } from "./page.ts";

const FRONTEND = join(import.meta.dirname!, "..", "..", "frontend");

/** By the renderer itself, and by the bloom pass. */
const SHADERS_IN_USE = ["colorspace_pars_fragment", "common"];

/**
 * The scene writes its own shaders, but three's renderer keeps those of every built-in material,
 * a tenth of the download. Bundled from source they are separate files, and can be left out. Using
 * one then fails with a shader error that points here.
 */
const LEAN_THREE: esbuild.Plugin = {
  name: "lean-three",
  setup(build): void {
    build.onResolve(
      { filter: /^three$/ },
      ({ kind, resolveDir }) => build.resolve("three/src/Three.js", { kind, resolveDir }),
    );
    build.onLoad({ filter: /\.glsl\.js$/ }, ({ path }) => {
      if (SHADERS_IN_USE.includes(basename(path, ".glsl.js"))) return undefined;
      const stub = JSON.stringify("#error left out by backend/http/bundle.ts");
      return {
        contents: `export default ${stub}; export const vertex = ${stub}, fragment = vertex;`,
      };
    });
  },
};

/** Bundles the page in memory. */
export async function bundlePage(): Promise<PageFiles> {
  try {
    const { outputFiles } = await esbuild.build({
      absWorkingDir: FRONTEND,
      entryPoints: ["index.html", "icon.svg", "main.ts", { in: "ui/styles/all.css", out: "main" }],
      loader: { ".html": "copy", ".svg": "copy" },
      outdir: "page",
      bundle: true,
      splitting: true,
      format: "esm",
      target: "es2022",
      minify: true,
      jsx: "automatic",
      jsxImportSource: "preact",
      plugins: [LEAN_THREE],
      write: false,
    });
    return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  } finally {
    await esbuild.stop();
  }
}
