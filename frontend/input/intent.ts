import type { DirectionName } from "../../shared/maze/direction.ts";

/** What a device can ask for. `confirm` presses what has the focus in a menu, and pauses in play. */
export type Intent =
  | DirectionName
  | "confirm"
  | "back"
  | "camera"
  | "power"
  | "mute"
  | "fullscreen"
  | "stats"
  | "rewind"
  | "slow"
  | "edit";

export type Device = "keyboard" | "touch" | "gamepad" | "controller";

/** Every device reports through one of these: once when an intent begins, once when it ends. */
export type IntentSink = (intent: Intent, held: boolean) => void;
