import assert from "node:assert/strict";
import { join } from "node:path";
import { MAX_MAZE_BYTES } from "../../shared/maze/read.ts";
import { classic } from "../../shared/rules/classic.ts";
import { UserError } from "../cli/command.ts";
import { listMazes, loadMaze, MAX_LISTED_MAZES, SHIPPED_MAZES } from "./files.ts";

const GOOD = "#####\n#P.G#\n#####\n";
const BAD = "#####\n#P?.#\n#####\n";

function testWithFiles(
  name: string,
  files: Record<string, string>,
  test: (folder: string) => Promise<void>,
) {
  Deno.test(name, async () => {
    const folder = await Deno.makeTempDir();
    try {
      for (const [file, text] of Object.entries(files)) {
        await Deno.writeTextFile(join(folder, file), text);
      }
      await test(folder);
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  });
}

const names = (entries: { file: string }[]) => entries.map(({ file }) => file);

testWithFiles(
  "loading gives a maze, or one line with the file, place and cause",
  { good: GOOD, bad: BAD, huge: "#".repeat(MAX_MAZE_BYTES + 1) },
  async (folder) => {
    assert.equal((await loadMaze(join(folder, "good"))).width, 5);
    const causes = {
      "bad": /bad:2:3: Unknown character "\?"/,
      "good": /good:1:1: The maze is 5×3, and the classic rules/,
      "huge": /huge:1:1: The file is too large/,
      "none": /none:1:1: There is no such file/,
      ".": /is a folder/,
    };
    for (const [file, cause] of Object.entries(causes)) {
      const error = await loadMaze(join(folder, file), classic).catch((error) => error);
      assert.ok(error instanceof UserError && !error.message.includes("\n"));
      assert.match(error.message, cause);
    }
  },
);

Deno.test("every shipped maze is listed, once even if its folder is named twice", async () => {
  const { mazes, skipped } = await listMazes([SHIPPED_MAZES, `${SHIPPED_MAZES}/.`]);
  assert.deepEqual(skipped, []);
  assert.ok(mazes.length >= 7);
  assert.equal(names(mazes).filter((file) => file.startsWith("classic")).length, 1);
});

testWithFiles(
  "a listing skips a bad file or folder with its cause, and ignores what is no maze file",
  { "a.maze": GOOD, "b.txt": BAD, "C.CSV": GOOD, "d.png": BAD, "._a.maze": BAD, "~$C.CSV": BAD },
  async (folder) => {
    await Deno.mkdir(join(folder, "old.maze"));
    const { mazes, skipped } = await listMazes([join(folder, "gone"), folder]);
    assert.deepEqual(names(mazes), ["C.CSV", "a.maze"]);
    assert.deepEqual(names(skipped), [join(folder, "gone"), "b.txt"]);
    assert.match(skipped[0].errors[0].message, /no such folder/);
    assert.match(skipped[1].errors[0].message, /Unknown character/);
  },
);

testWithFiles(
  "a listing follows the folder, and keeps the object of a maze that has not changed",
  { "a.maze": GOOD, "b.maze": GOOD, "c.maze": GOOD },
  async (folder) => {
    const before = await listMazes([folder]);
    await Deno.writeTextFile(join(folder, "b.maze"), `name: New\n${GOOD}`);
    await Deno.rename(join(folder, "c.maze"), join(folder, "d.maze"));
    const { mazes } = await listMazes([folder]);
    assert.deepEqual(names(mazes), ["a.maze", "b.maze", "d.maze"]);
    assert.equal(mazes[0].maze, before.mazes[0].maze);
    assert.equal(mazes[1].maze.name, "New");
  },
);

testWithFiles("a name that is taken gets a number", { "classic.maze": GOOD }, async (folder) => {
  const { mazes } = await listMazes([SHIPPED_MAZES, folder]);
  const widthOf = (name: string) => mazes.find(({ file }) => file === name)?.maze.width;
  assert.deepEqual([widthOf("classic.maze"), widthOf("classic (2).maze")], [28, 5]);
});

testWithFiles(
  "a listing stops at its limit and says so",
  Object.fromEntries(Array.from({ length: MAX_LISTED_MAZES + 2 }, (_, n) => [`${n}.lay`, GOOD])),
  async (folder) => {
    const { mazes, skipped } = await listMazes([folder]);
    assert.equal(mazes.length, MAX_LISTED_MAZES);
    assert.match(skipped[0].errors[0].message, /leaves out 2/);
  },
);
