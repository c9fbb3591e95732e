// The inputs and other small parts that the page is made of.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface SwitchProps<T> {
  label: string;
  setting: Signal<T>;
  options: [value: T, title: string][];
}

/** One of a few. As radio buttons, they answer to the arrow keys. */
export function Switch<T>({ label, setting, options }: SwitchProps<T>): VNode {
  return (
    <div class="switch" role="radiogroup" aria-label={label}>
      {options.map(([value, title]) => (
        <label key={title}>
          <input type="radio" name={label} checked={setting.value === value} onChange={() => (setting.value = value)} />
          {title}
        </label>
      ))}
    </div>
  );
}

interface PickerProps {
  label: string;
  value: string;
  title?: string;
  onPick(value: string): void;
  children: ComponentChildren;
}

export function Picker({ label, value, title, onPick, children }: PickerProps): VNode {
  return (
    <label class="field" title={title}>
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}

interface TypedProps {
  label: string;
  value: string | number;
  min?: number;
  max?: number;
  onEnter(text: string): void;
}

/** It reports when the user is done, and what they are typing outlasts a redraw of the page. */
export function Typed({ label, value, min, max, onEnter }: TypedProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value);
  }, [value]);
  const kind = typeof value === "number" ? ({ type: "number", required: true, min, max } as const) : {};
  return (
    <input
      {...kind}
      ref={input}
      aria-label={label}
      spellcheck={false}
      onChange={({ currentTarget }) => currentTarget.reportValidity() && onEnter(currentTarget.value.trim())}
    />
  );
}

export function Slider({ label, setting, max }: { label: string; setting: Signal<number>; max: number }): VNode {
  const set = (text: string): void => {
    setting.value = Number(text);
  };
  return (
    <div class="field">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        max={max}
        value={setting.value}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
      <Typed label={`${label}, as a number`} value={setting.value} min={0} max={max} onEnter={set} />
    </div>
  );
}

const ICONS = {
  search: "M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10zM11 11l3.5 3.5",
  dice: "M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM5.3 5.3h.1M8 8h.1M10.6 10.6h.1",
  close: "M4 4l8 8M12 4l-8 8",
  panel: "M3 2.5h10a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM10 2.5v11",
  help: "M5.5 5.5a2.5 2.5 0 1 1 3.6 2.2C8.4 8.1 8 8.6 8 9.5M8 12.6v.1",
  map: "M2 4l4-1.5 4 1.5 4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v9.5",
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: keyof typeof ICONS; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="plain" aria-label={props.label} title={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}

export function Swatch({ colour }: { colour: string }): VNode {
  return <i class="swatch" style={{ background: colour }} />;
}

/** A message, whose `names` are set as code. */
export function Prose({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
