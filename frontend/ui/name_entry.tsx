import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  charactersOf,
  MAX_NAME_CODE_UNITS,
  MAX_NAME_LENGTH,
} from "../../shared/protocol/player_name.ts";

const KEY_ROWS = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.-! ", "0123456789"];

interface NameEntryProps {
  name: string;
  onChange(name: string): void;
}

/** A text field, with keys on the screen for those who have only a stick and a button. */
export function NameEntry({ name, onChange }: NameEntryProps): VNode {
  const hasKeys = useSignal(["gamepad", "controller"].includes(document.body.dataset.device!));
  // A last steering key must not type over a remembered name.
  const [hadName] = useState(name !== "");
  const shorten = (text: string) => charactersOf(text).slice(0, MAX_NAME_LENGTH).join("");
  return (
    <>
      <div class="field name" data-row>
        <label for="name">Your name</label>
        <input
          id="name"
          type="text"
          autocomplete="nickname"
          enterKeyHint="go"
          spellcheck={false}
          dir="auto"
          maxLength={MAX_NAME_CODE_UNITS}
          value={name}
          data-first={hasKeys.value || hadName ? undefined : true}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget, isComposing }) => {
            if (!isComposing) currentTarget.value = shorten(currentTarget.value);
            onChange(currentTarget.value);
          }}
        />
        <button
          type="button"
          aria-label="Delete a letter"
          onClick={() => onChange(charactersOf(name).slice(0, -1).join(""))}
        >
          ⌫
        </button>
        <button
          type="button"
          aria-pressed={hasKeys.value}
          onClick={() => hasKeys.value = !hasKeys.value}
        >
          Keys
        </button>
      </div>
      {hasKeys.value && (
        <div class="keys">
          {KEY_ROWS.map((row) => (
            <div key={row} data-row>
              {[...row].map((key) => (
                <button
                  key={key}
                  type="button"
                  onClick={() => onChange(shorten(name + key))}
                >
                  {key === " " ? <span role="img" aria-label="Space">␣</span> : key}
                </button>
              ))}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
