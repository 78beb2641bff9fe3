import { parseArgs, type ParseArgsOptionsConfig } from "node:util";

/** A mistake that the user can mend. It is shown as one line, without a stack trace. */
export class UserError extends Error {}

interface Command<Options> {
  /** Printed by `--help`. */
  usage: string;
  options: Options;
  allowPositionals?: boolean;
}

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

/** Runs a command-line program, with the handling of `--help` and of mistakes that all share. */
export async function runCommand<const Options extends ParseArgsOptionsConfig>(
  command: Command<Options>,
  main: (args: Parsed<Options>) => void | Promise<void>,
): Promise<void> {
  if (Deno.args.includes("--help") || Deno.args.includes("-h")) {
    return console.log(command.usage.trim());
  }
  try {
    await main(parse(command));
  } catch (error) {
    // A closed pipe, as with `| head`, only means that the reader has seen enough.
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    Deno.exit(1);
  }
}

function parse<Options extends ParseArgsOptionsConfig>(command: Command<Options>): Parsed<Options> {
  const { options, allowPositionals = false } = command;
  try {
    return parseArgs({ args: Deno.args, options, allowPositionals }) as Parsed<Options>;
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new UserError(`${cause}. See --help.`);
  }
}

export function wholeNumberFlag(flag: string, text: string, min: number, max: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new UserError(`--${flag} takes a whole number from ${min} to ${max}, not "${text}".`);
}
