// The card that chooses the view and its layers.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { HEIGHT } from "../api";
import { fileName } from "../format";
import { catalogue } from "../questions";
import { FARTHEST, settings, VIEW_NAMES } from "../settings";
import { Picker, Slider, Switch, Typed } from "./controls";

export function Tools(): VNode {
  const Own = { map: MapTools, "3d": SolidTools, section: SectionTools }[settings.view.value];
  return (
    <section class="tools card" aria-label="Tools">
      <Switch label="View" setting={settings.view} options={VIEW_NAMES} />
      <Own />
    </section>
  );
}

function MapTools(): VNode {
  const { layer, props, graph, y } = settings;
  const { entries = [], graphs = [] } = catalogue.answer.value ?? {};
  const biomes = [...new Set(entries.map(({ biome }) => biome))];
  return (
    <>
      <Switch
        label="Layer"
        setting={layer}
        options={[
          ["blocks", "Blocks"],
          ["biomes", "Biomes"],
          ["heights", "Heights"],
          ["density", "Density"],
        ]}
      />
      {layer.value === "density" && <NodePicker />}
      {layer.value === "density" && <Slider label="At y" setting={y} max={HEIGHT - 1} />}
      <Picker label="Props" value={props.value} onPick={set(props)}>
        <option value="">No candidates</option>
        <option value="all">Candidates of all entries</option>
        {biomes.map((biome) => (
          <optgroup key={biome} label={biome}>
            {options(entries.filter((entry) => entry.biome === biome))}
          </optgroup>
        ))}
      </Picker>
      {graphs.length > 0 && (
        <Picker label="Graph" value={graph.value} onPick={set(graph)}>
          <option value="">None</option>
          {options(graphs)}
        </Picker>
      )}
    </>
  );
}

function SolidTools(): VNode {
  return (
    <>
      <Slider label="Cut at y" setting={settings.cut} max={HEIGHT - 1} />
      <div class="field">
        <span>Width</span>
        <Switch label="Width" setting={settings.width} options={([64, 192, 320] as const).map((n) => [n, String(n)])} />
      </div>
    </>
  );
}

function SectionTools(): VNode {
  const { layer, along } = settings;
  const across = along.value === "x" ? "z" : "x";
  return (
    <>
      <Switch
        label="Layer"
        setting={layer}
        options={[
          [layer.value === "density" ? "blocks" : layer.value, "Blocks"],
          ["density", "Density"],
        ]}
      />
      {layer.value === "density" && <NodePicker />}
      <div class="field">
        <span>Along</span>
        <Switch label="Along" setting={along} options={(["x", "z"] as const).map((axis) => [axis, axis])} />
        <span class="short">at {across}</span>
        <Typed
          label={`At ${across}`}
          value={settings[across].value}
          min={-FARTHEST}
          max={FARTHEST}
          onEnter={(text) => (settings[across].value = Number(text))}
        />
      </div>
    </>
  );
}

function NodePicker(): VNode {
  const [listed, key] = [catalogue.answer.value?.densities ?? [], settings.node.value];
  // Any other node can be chosen from an explanation.
  const other = listed.some((it) => it.key === key) ? [] : [{ key, title: key.replace(/^[^#]*/, fileName) }];
  return (
    <Picker label="Node" value={key} title={key} onPick={set(settings.node)}>
      {options([...listed, ...other])}
    </Picker>
  );
}

const options = (items: { key: string; title: string }[]): VNode[] =>
  items.map(({ key, title }) => (
    <option key={key} value={key}>
      {title}
    </option>
  ));

const set =
  (setting: Signal<string>) =>
  (value: string): void => {
    setting.value = value;
  };
