import { join } from "node:path";
import { runCommand, UserError } from "../../backend/cli/command.ts";
import { launchServer } from "../../backend/dev/testing/server.ts";
import { ROOT } from "../../backend/dev/tools/source_files.ts";
import { gardenMaze } from "../../shared/dev/testing/journey.ts";
import { mazeFrom } from "../../shared/dev/testing/mazes.ts";
import { JOURNEY } from "../../shared/journey/gardens.ts";
import { generateMaze } from "../../shared/maze/generate.ts";
import { CONTESTS, RULE_SETS } from "../../shared/rules/index.ts";
import { CAMERAS } from "../scene/settings.ts";
import { launchBrowser, openGame, PHONE } from "./testing/browser.ts";
import * as scenes from "./testing/scenes.ts";

const USAGE = `
Usage: deno task contact-sheet [SHEET...]

Draws sheets of pictures to look over, as dist/sheet_NAME.png:
  places    Every place in both cameras, at low and high, on a desktop and a phone
  colours   Every place with edible and dangerous crabs, under three colour deficiencies
  journey   The twelve gardens in both cameras, at low
  moments   The big moments, teams, Hunt and Duel, and the smallest and largest mazes
`;

const { DESKTOP, SIDEWAYS, stage, photograph } = scenes;
const DEFICIENCIES = ["protanopia", "deuteranopia", "tritanopia"];
const [classic, pursuit, fruitRush, arcade, garden] = RULE_SETS;
const [hunt, duel] = CONTESTS;
/** Each begins in another place. */
const HOSTS = [classic, pursuit, fruitRush, arcade];
const AT_HOME = { lastLevel: 1 };

/** Each gives rows of pictures with their captions. */
const SHEETS = {
  async places(open) {
    const rows = [];
    for (const quality of ["low", "high"]) {
      const ownRows = HOSTS.map(() => []);
      for (const device of [DESKTOP, PHONE]) {
        await using game = await open(quality, device);
        for (const [row, rules] of HOSTS.entries()) {
          await stage(game, rules, scenes.hunted, AT_HOME);
          for (const camera of CAMERAS) {
            ownRows[row].push([`${rules.place}, ${quality}`, await photograph(game, camera)]);
          }
        }
      }
      rows.push(...ownRows);
    }
    return rows;
  },

  async colours(open) {
    await using game = await open("low", DESKTOP);
    const devTools = await game.page.context().newCDPSession(game.page);
    const rows = [];
    for (const rules of HOSTS) {
      // Where an eaten crab stays edible, the two kinds are hardly ever seen together.
      for (
        const moment of [scenes.hunted, rules.staysEdible ? scenes.fright : scenes.halfFrightened]
      ) {
        await stage(game, rules, moment, AT_HOME);
        rows.push([]);
        for (const type of DEFICIENCIES) {
          await devTools.send("Emulation.setEmulatedVisionDeficiency", { type });
          rows.at(-1).push([`${rules.place}, ${type}`, await photograph(game, "orthographic")]);
        }
      }
    }
    return rows;
  },

  async journey(open) {
    await using game = await open("low", DESKTOP);
    const rows = [];
    for (const entry of JOURNEY) {
      await stage(game, garden, scenes.midway, { maze: gardenMaze(entry) });
      if (entry.number % 2 === 1) rows.push([]);
      for (const camera of CAMERAS) rows.at(-1).push([entry.title, await photograph(game, camera)]);
    }
    return rows;
  },

  async moments(open) {
    const largest = generateMaze({ width: 100, height: 100, seed: 1 });
    const rows = [];
    for (
      const [name, device, ...scene] of [
        ["fright", DESKTOP, classic, scenes.fright],
        ["fright, currents", DESKTOP, garden, scenes.fright, { maze: gardenMaze(JOURNEY[5]) }],
        ["line, eaten", DESKTOP, garden, scenes.lineEaten, { maze: gardenMaze(JOURNEY[8]) }],
        ["death", DESKTOP, arcade, scenes.death],
        ["cleared", DESKTOP, classic, scenes.cleared],
        ["tunnel", DESKTOP, classic, scenes.tunnel],
        ["fruit", DESKTOP, arcade, scenes.fruit],
        ["smallest", DESKTOP, arcade, scenes.underWay, { maze: mazeFrom("#.#\n.P.\n#.#\n") }],
        ["largest", DESKTOP, fruitRush, scenes.fright, { maze: largest }],
        ["two", DESKTOP, pursuit, scenes.ember, { players: 2 }],
        ["three", DESKTOP, arcade, scenes.ready, { players: 3 }],
        ["four", SIDEWAYS, classic, scenes.hunted, { players: 4 }],
        ["hunt, a new turn", DESKTOP, hunt, scenes.newTurn, { players: 5 }],
        ["hunt, fright", DESKTOP, hunt, scenes.midFright, { players: 3 }],
        ["duel, blaze", DESKTOP, duel, scenes.blaze, { players: 4 }],
        ["duel, doubled", SIDEWAYS, duel, scenes.doubled, { players: 2 }],
      ]
    ) {
      await using game = await open("low", device);
      await stage(game, ...scene);
      if ((rows.at(-1)?.length ?? 4) === 4) rows.push([]);
      for (const camera of CAMERAS) rows.at(-1).push([name, await photograph(game, camera)]);
    }
    return rows;
  },
};

function sheetHtml(rows) {
  const figure = ([caption, png]) =>
    `<figure style="margin: 2px">${caption}<br>
     <img height="360" src="data:image/png;base64,${png.toString("base64")}"></figure>`;
  return `<body style="width: max-content; background: #000; color: #fff">
    ${rows.map((row) => `<div style="display: flex">${row.map(figure).join("")}</div>`).join("")}`;
}

await runCommand({ usage: USAGE, options: {}, allowPositionals: true }, async ({ positionals }) => {
  const names = positionals.length > 0 ? positionals : Object.keys(SHEETS);
  const unknown = names.find((name) => !Object.hasOwn(SHEETS, name));
  if (unknown) throw new UserError(`There is no sheet "${unknown}".`);
  await using server = await launchServer();
  await using browser = await launchBrowser();
  const open = async (quality, device) => {
    const game = await openGame(browser, `${server.url}/?quality=${quality}`, device);
    return { ...game, [Symbol.asyncDispose]: () => game.page.context().close() };
  };
  for (const name of names) {
    const html = sheetHtml(await SHEETS[name](open));
    const path = join(ROOT, "dist", `sheet_${name}.png`);
    await using page = await browser.newPage();
    await page.setContent(html);
    await page.locator("body").screenshot({ path });
    console.log(`Wrote ${path}.`);
  }
});
