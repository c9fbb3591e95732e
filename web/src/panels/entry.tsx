// One of a biome's `Props` entries, as a row that opens.

import { batch } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { count, cssColour } from "../format";
import { biomeColour } from "../live";
import { Swatch } from "../page/controls";
import { entryKey, entryTitle } from "../questions";
import type { Location } from "../reports";
import { settings } from "../settings";
import { Where } from "./parts";

interface EntryProps {
  biome: string;
  entry: Location;
  runtime: number;
  placed: number;
  candidates: number;
  /** Whether it places nothing, for a reason that has a known remedy. */
  isAmiss: boolean;
  isOpen: boolean;
  children: ComponentChildren;
}

export function Entry({ biome, entry, runtime, placed, candidates, isAmiss, isOpen, children }: EntryProps): VNode {
  const isShown = settings.props.value === entryKey(biome, entry);
  const toggle = (): void =>
    batch(() => {
      settings.props.value = isShown ? "" : entryKey(biome, entry);
      settings.view.value = "map";
    });
  return (
    <details class="entry" open={isOpen || isShown}>
      <summary>
        <Swatch colour={cssColour(biomeColour(biome))} />
        <span title={biome}>{entryTitle(biome, entry)}</span>
        <small class={isAmiss ? "none" : undefined}>
          {candidates === 0 ? "no candidate" : `${count(placed)} of ${count(candidates)} placed`}
        </small>
      </summary>
      {children}
      <p class="row foot">
        <Where at={entry} />
        <small>Runtime {runtime}</small>
        <button type="button" class="link" onClick={toggle}>
          {isShown ? "Hide on map" : "Show on map"}
        </button>
      </p>
    </details>
  );
}
