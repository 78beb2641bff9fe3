import type { ComponentChildren, RefObject, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { focusFirst } from "../input/menu_focus.ts";

/** Gives a menu the focus when it appears, and again when `stage` changes. */
export function useMenu<Element extends HTMLElement>(stage?: unknown): RefObject<Element | null> {
  const menu = useRef<Element>(null);
  useLayoutEffect(() => focusFirst(menu.current!), [stage]);
  return menu;
}

interface DialogProps {
  title: string;
  role?: "dialog" | "alertdialog";
  wide?: boolean;
  /** A change in it moves the focus back to the first control. */
  stage?: unknown;
  children: ComponentChildren;
}

export function Dialog({ title, role = "dialog", wide, stage, children }: DialogProps): VNode {
  const id = useId();
  const menu = useMenu<HTMLDivElement>(stage);
  return (
    <div class="backdrop">
      <div
        ref={menu}
        class={wide ? "dialog wide" : "dialog"}
        role={role}
        aria-labelledby={id}
        data-menu
      >
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </div>
  );
}

interface OptionsProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: Value): void;
}

/** A row with a choice of a few words. */
export function Options<Value>({ label, options, value, onChange }: OptionsProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id} data-row>
      <span id={id}>{label}</span>
      <div class="options">
        {options.map(([option, text]) => (
          <label key={text} class="choice">
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}

export const ON_OFF = [[true, "On"], [false, "Off"]] as const;
