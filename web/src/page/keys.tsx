// The keys that work anywhere in the page, and the list of them.

import { batch, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { toggleBefore } from "../live";
import { settings, togglePanel } from "../settings";
import { IconButton } from "./controls";

export const showsHelp = signal(false);

const set =
  <T,>(setting: Signal<T>, value: T) =>
  (): void => {
    setting.value = value;
  };

const layer = (name: typeof settings.layer.value) => (): void =>
  batch(() => {
    settings.layer.value = name;
    if (settings.view.value === "3d" || name === "biomes" || name === "heights") settings.view.value = "map";
  });

const ACTIONS: Record<string, () => void> = {
  m: set(settings.view, "map"),
  v: set(settings.view, "3d"),
  c: set(settings.view, "section"),
  1: layer("blocks"),
  2: layer("biomes"),
  3: layer("heights"),
  4: layer("density"),
  e: set(settings.panel, "explain"),
  s: set(settings.panel, "stats"),
  f: set(settings.panel, "findings"),
  p: togglePanel,
  b: toggleBefore,
  "/": () => document.querySelector<HTMLInputElement>(".search input")?.select(),
  "?": set(showsHelp, true),
};

const LIST: [keys: string, does: string][] = [
  ["← ↑ → ↓", "Move. In 3D, with Shift, turn"],
  ["+ -", "Zoom"],
  ["Enter", "Explain the block in the middle"],
  ["M V C", "Map, 3D view, section"],
  ["1 2 3 4", "Blocks, biomes, heights, density"],
  ["E S F", "Explain, stats, findings"],
  ["P", "Show or hide the panel"],
  ["B", "Before and after the last edit"],
  ["/", "Find"],
];

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    const isTyping = target instanceof Element && target.matches("select, input:not([type=radio], [type=range])");
    const action = ACTIONS[key.toLowerCase()];
    if (!action || isTyping || ctrlKey || metaKey || altKey || showsHelp.value) return;
    event.preventDefault();
    action();
  });
}

export function Help(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (showsHelp.value ? dialog.current?.showModal() : dialog.current?.close()), [showsHelp.value]);
  return (
    <dialog ref={dialog} class="card" aria-label="Keys" onClose={set(showsHelp, false)}>
      <h2>
        Keys
        <IconButton icon="close" label="Close" onClick={set(showsHelp, false)} />
      </h2>
      <dl>
        {LIST.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p>
        worldloom is unofficial.{" "}
        <a href="licences.txt" target="_blank" rel="noopener">
          Licences of this page's libraries
        </a>
      </p>
    </dialog>
  );
}
