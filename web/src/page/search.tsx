// The search box: the nearest biome, prefab or block, or a jump to coordinates.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { count, prefabName } from "../format";
import { catalogue, found, sought } from "../questions";
import type { Found, Quarry } from "../reports";
import { FARTHEST, goTo, settings, visit } from "../settings";
import { Icon } from "./controls";

const MOST_OFFERS = 10;

interface Offer {
  title: string;
  note: string;
  take(): void;
}

const typed = signal("");
const hasFocus = signal(false);
const active = signal(0);
/** Whether the camera is still to go to the first place. A search that is repeated after a save leaves it alone. */
let isFresh = false;

const places = computed(() => (sought.value && !found.isOpen.value ? (found.answer.value?.places ?? []) : []));

effect(() => {
  const [first] = places.value;
  if (!first || !isFresh) return;
  isFresh = false;
  untracked(() => visit([first.x, first.y, first.z]));
});

const offers = computed((): Offer[] => {
  if (sought.value) return places.value.map(ofPlace);
  const text = typed.value.trim().toLowerCase();
  const numbers = text.split(/[\s,]+/).map((part) => (/^-?\d+(\.\d+)?$/.test(part) ? Math.floor(Number(part)) : NaN));
  const [x, second, third] = numbers;
  if (x !== undefined && second !== undefined && numbers.length <= 3 && numbers.every((n) => Math.abs(n) <= FARTHEST)) {
    const take = (): void => (third === undefined ? goTo(x, second) : visit([x, second, third]));
    return [{ title: `Go to ${numbers.join(", ")}`, note: third === undefined ? "x, z" : "x, y, z", take }];
  }
  const matches = (catalogue.answer.value?.quarries ?? []).filter(({ name }) => name.toLowerCase().includes(text));
  return matches.slice(0, MOST_OFFERS).map(ofQuarry);
});

function ofQuarry(quarry: Quarry): Offer {
  const title = quarry.kind === "prefab" ? prefabName(quarry.name) : quarry.name;
  const take = (): void =>
    batch(() => {
      isFresh = true;
      [typed.value, active.value] = [title, 0];
      sought.value = { ...quarry, x: settings.x.value, z: settings.z.value };
    });
  return { title, note: quarry.kind, take };
}

function ofPlace({ x, y, z, distance }: Found["places"][number], index: number): Offer {
  const take = (): void => {
    active.value = index;
    visit([x, y, z]);
  };
  return { title: `${x}, ${y}, ${z}`, note: `${count(Math.round(distance))} blocks away`, take };
}

function remark(): string | undefined {
  if (!sought.value) return offers.value.length === 0 ? "This world has nothing of that name." : undefined;
  if (found.isOpen.value) return "Searching…";
  const within = `within ${count(found.answer.value?.radius ?? 0)} blocks`;
  return found.refusal.value ?? (places.value.length > 0 ? `The nearest ${within}` : `None ${within}.`);
}

function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) active.value = (active.value + step + offers.value.length) % offers.value.length || 0;
  else if (event.key === "Enter") offers.value[active.value]?.take();
  else if (event.key === "Escape") document.querySelector<HTMLElement>(".view")?.focus();
  else return;
  event.preventDefault();
}

export function Search(): VNode {
  const type = (text: string): void =>
    batch(() => {
      [typed.value, sought.value, active.value] = [text, undefined, 0];
    });
  return (
    <div class="search">
      <Icon name="search" />
      <input
        role="combobox"
        aria-label="Find"
        aria-expanded={hasFocus.value}
        aria-controls="offers"
        aria-activedescendant={`offer-${active.value}`}
        placeholder="Find a biome, prefab, block or x, z"
        spellcheck={false}
        autocomplete="off"
        value={typed.value}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={press}
        onFocus={() => (hasFocus.value = true)}
        onBlur={() => (hasFocus.value = false)}
      />
      <div class="offers card" hidden={!hasFocus.value}>
        {remark() && <p role="status">{remark()}</p>}
        <div id="offers" role="listbox" aria-label="Matches">
          {offers.value.map(({ title, note, take }, index) => (
            <div
              key={index}
              id={`offer-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active.value}
              onMouseDown={(event) => {
                // The box keeps the focus.
                event.preventDefault();
                take();
              }}
            >
              <span>{title}</span>
              <small>{note}</small>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
