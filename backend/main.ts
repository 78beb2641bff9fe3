import { start } from "./cli/start.ts";
import { bundlePage } from "./http/bundle.ts";
import { SHIPPED_MAZES } from "./mazes/files.ts";

await start({ loadPage: bundlePage, shippedMazes: SHIPPED_MAZES });
