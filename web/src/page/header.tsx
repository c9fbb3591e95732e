// The bar at the top: which world, a search, and how things stand.

import { batch } from "@preact/signals";
import type { VNode } from "preact";
import type { Scene } from "../api";
import { sentence } from "../format";
import { isBuilding, scene, showsBefore, state, toggleBefore, trouble } from "../live";
import { unfinished } from "../queue";
import { settings, togglePanel } from "../settings";
import { IconButton, Picker, Prose, Typed } from "./controls";
import { showsHelp } from "./keys";
import { Search } from "./search";

export function Header(): VNode {
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        <span>worldloom</span>
      </h1>
      <Choice />
      <Search />
      <Status />
      <button
        type="button"
        aria-pressed={showsBefore.value}
        disabled={!state.value?.before}
        title="Show the world as it was before the last edit (B)"
        onClick={toggleBefore}
      >
        Before
      </button>
      <IconButton icon="help" label="Keys (?)" onClick={() => (showsHelp.value = true)} />
      <IconButton icon="panel" label="Show or hide the panel (P)" onClick={togglePanel} />
    </header>
  );
}

function Choice(): VNode {
  const { world, seed, release } = settings;
  const [shown, chosen] = [scene.value, world.value || scene.value?.world || ""];
  const pickWorld = (name: string): void =>
    batch(() => {
      // These name things of the world that is left.
      for (const setting of [settings.props, settings.node, settings.graph]) setting.value = "";
      world.value = name;
    });
  return (
    <>
      <Picker label="World" value={chosen} onPick={pickWorld}>
        {[...new Set([...(state.value?.worlds ?? []), chosen])].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Picker>
      <div class="field seed">
        <span>Seed</span>
        <Typed label="Seed" value={seed.value || shown?.seed || ""} onEnter={(text) => (seed.value = text)} />
        <IconButton icon="dice" label="Try a random seed" onClick={() => (seed.value = randomSeed())} />
      </div>
      <Picker
        label="Release"
        value={release.value}
        title={shown?.releaseReason ?? undefined}
        onPick={(number) => (release.value = number)}
      >
        <option value="">{shown && !release.value ? `Update ${shown.release} (auto)` : "Auto"}</option>
        {state.value?.releases.map((number) => (
          <option key={number} value={number}>
            Update {number}
          </option>
        ))}
      </Picker>
      {shown && <Grade {...shown.grade} />}
    </>
  );
}

function Grade({ level, text }: Scene["grade"]): VNode {
  return (
    <>
      <button type="button" class={`grade ${level}`} popovertarget="grade">
        {level}
      </button>
      <p id="grade" class="card" popover="auto">
        <Prose text={sentence(text)} />
      </p>
    </>
  );
}

const randomSeed = (): string => String(Math.floor(Math.random() * 1e6));

function Status(): VNode {
  const [mood, text] = status();
  return (
    <output class={`status ${mood}`} aria-label="Status" aria-live="off">
      {text}
    </output>
  );
}

function status(): [mood: "good" | "busy" | "bad", text: string] {
  if (trouble.value) return ["bad", "Not connected"];
  if (isBuilding.value) return ["busy", "Reading"];
  if (state.value?.errors.length) return ["bad", "Broken"];
  return unfinished.value > 0 ? ["busy", "Drawing"] : ["good", "Up to date"];
}
